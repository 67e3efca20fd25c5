package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.Collection;
import java.util.Comparator;

/**
 * What a rule has to say.
 *
 * @param message what is wrong, on one line
 * @param why the reason, or empty
 * @param key the same for the same fault, before and after a change that does not cure it
 * @param waiver the reason given for allowing what would be an error, or empty
 */
public record Finding(
        RuleId rule,
        boolean error,
        String cluster,
        String component,
        String message,
        String why,
        String fix,
        Position position,
        Citation source,
        String key,
        String waiver) {

    /** Errors first, then by place. */
    public static final Comparator<Finding> ORDER = Finding::compare;

    /** A warning. {@code subject} tells this fault from others of the same rule and entry. */
    public static Finding of(RuleId rule, InventoryEntry entry, String subject, String message) {
        String key = rule.id() + " " + entry.id() + " " + subject;
        return new Finding(
                rule, false, entry.cluster(), entry.label(), message, "", "", entry.position(), Citation.NONE, key, "");
    }

    public static boolean refuses(Collection<Finding> findings) {
        for (Finding finding : findings) {
            if (finding.error) {
                return true;
            }
        }
        return false;
    }

    private static int compare(Finding a, Finding b) {
        int order = Boolean.compare(b.error, a.error);
        order = order != 0 ? order : a.cluster.compareTo(b.cluster);
        order = order != 0 ? order : a.position.compareTo(b.position);
        order = order != 0 ? order : a.component.compareTo(b.component);
        order = order != 0 ? order : a.rule.compareTo(b.rule);
        return order != 0 ? order : a.message.compareTo(b.message);
    }

    public String severity() {
        return error ? "error" : "warning";
    }

    /** The message with its reason and any waiver, on one line. */
    public String text() {
        return message + (why.isEmpty() ? "" : ": " + why) + (waiver.isEmpty() ? "" : " (allowed: " + waiver + ")");
    }

    public Finding errorIf(boolean certain) {
        return new Finding(rule, certain, cluster, component, message, why, fix, position, source, key, waiver);
    }

    public Finding because(String reason, Citation from) {
        return new Finding(rule, error, cluster, component, message, reason, fix, position, from, key, waiver);
    }

    public Finding fix(String advice) {
        return new Finding(rule, error, cluster, component, message, why, advice, position, source, key, waiver);
    }

    public Finding at(Position place) {
        return new Finding(rule, error, cluster, component, message, why, fix, place.or(position), source, key, waiver);
    }

    /** For a fault that several entries share, so that it is reported once. */
    Finding shared(String subject) {
        return new Finding(
                rule,
                error,
                cluster,
                component,
                message,
                why,
                fix,
                position,
                source,
                rule.id() + " " + subject,
                waiver);
    }

    /** An error as a warning that says why it does not refuse. */
    public Finding downgraded(String excuse) {
        return error ? errorIf(false).because(why.isEmpty() ? excuse : why + "; " + excuse, source) : this;
    }

    /** A warning that quotes the reason, if this is an error that the entry allows. */
    public Finding waivedBy(InventoryEntry entry) {
        String reason = entry.waivers().get(rule.id());
        return reason == null || !error
                ? this
                : new Finding(rule, false, cluster, component, message, why, fix, position, source, key, reason);
    }
}
