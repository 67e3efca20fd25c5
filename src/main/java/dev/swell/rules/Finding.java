package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One fault that a rule found.
 *
 * @param component the label of the entry that the finding is reported on
 * @param otherComponent the label of a second entry that the message names, or empty
 * @param message the fault, on one line
 * @param commonFault the same text for all Applications whose findings can be merged into one; else empty
 * @param why the reason, or empty
 * @param waiver the reason given for allowing what would be an error, or empty
 * @param edition the first edition of a spec whose rendering it may refuse or show in
 * @param otherClusters those that have the same fault from the same line of a file that they share
 * @param advisories the ids of the published flaws that it is about
 */
public record Finding(
        FindingId id,
        boolean error,
        String cluster,
        String component,
        String otherComponent,
        String message,
        String commonFault,
        String why,
        String fix,
        Position position,
        Citation source,
        String waiver,
        int edition,
        List<String> otherClusters,
        List<String> advisories) {

    /** Errors first, then by file and line. */
    public static final Comparator<Finding> ORDER = Finding::compare;

    /** A warning. {@code detail} tells this fault from others of the same rule and entry. */
    public static Finding of(RuleId rule, InventoryEntry entry, String detail, String message) {
        return of(new FindingId(rule, List.of(entry.id()), FindingId.Kind.GENERAL, detail), entry, message);
    }

    /** A warning about how an entry stands to another, which the message names. */
    public static Finding between(
            RuleId rule, InventoryEntry entry, InventoryEntry other, String detail, String message) {
        FindingId id = new FindingId(rule, List.of(entry.id(), other.id()), FindingId.Kind.GENERAL, detail);
        return of(id, entry, message).naming(other);
    }

    private static Finding of(FindingId id, InventoryEntry entry, String message) {
        return new Finding(
                id,
                false,
                entry.cluster(),
                entry.label(),
                "",
                message,
                "",
                "",
                "",
                entry.position(),
                Citation.NONE,
                "",
                id.rule().edition(),
                List.of(),
                List.of());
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
        order = order != 0 ? order : a.rule().compareTo(b.rule());
        return order != 0 ? order : a.message.compareTo(b.message);
    }

    public RuleId rule() {
        return id.rule();
    }

    public boolean is(FindingId.Kind kind) {
        return id.kind() == kind;
    }

    public String severity() {
        return error ? "error" : "warning";
    }

    /** The message with its reason and any waiver, on one line. */
    public String text() {
        return message + (why.isEmpty() ? "" : ": " + why) + (waiver.isEmpty() ? "" : " (allowed: " + waiver + ")");
    }

    public Finding errorIf(boolean certain) {
        return withVerdict(certain, waiver);
    }

    public Finding because(String reason, Citation from) {
        return withDetails(reason, fix, position, from);
    }

    public Finding fix(String advice) {
        return withDetails(why, advice, position, source);
    }

    /** At this position, unless it is unknown. */
    public Finding at(Position place) {
        return movedTo(place.or(position));
    }

    /** At this position, even if it is unknown. */
    public Finding movedTo(Position place) {
        return withDetails(why, fix, place, source);
    }

    /** With each sentence passed through a function. */
    public Finding mapText(UnaryOperator<String> change) {
        return new Finding(
                id,
                error,
                cluster,
                component,
                otherComponent,
                change.apply(message),
                change.apply(commonFault),
                change.apply(why),
                change.apply(fix),
                position,
                source,
                waiver,
                edition,
                otherClusters,
                advisories);
    }

    Finding ofKind(FindingId.Kind kind) {
        return withIdentity(new FindingId(rule(), id.about(), kind, id.detail()), otherComponent, commonFault);
    }

    /** Records that the message names a second entry. */
    Finding naming(InventoryEntry other) {
        return withIdentity(id, other.label(), commonFault);
    }

    Finding withCommonFault(String fault) {
        return withIdentity(id, otherComponent, fault);
    }

    /** For a fault that each of these entries would report, so that it is reported once. */
    public Finding sharedBy(Collection<InventoryEntry> entries) {
        List<EntryId> ids = entries.stream().map(InventoryEntry::id).sorted().toList();
        return withIdentity(new FindingId(rule(), ids, id.kind(), id.detail()), otherComponent, commonFault);
    }

    /** For a fault of a whole cluster, which is reported once however many entries it affects. */
    Finding aboutTheCluster() {
        return sharedBy(List.of());
    }

    /** An error as a warning that says why it does not refuse. */
    public Finding downgraded(String excuse) {
        return error ? errorIf(false).noting(excuse) : this;
    }

    /** With one more clause in its reason. */
    public Finding noting(String clause) {
        return because(why.isEmpty() ? clause : why + "; " + clause, source);
    }

    /** For a finding that the first releases of its rule did not make. */
    public Finding sinceEdition(int first) {
        return new Finding(
                id,
                error,
                cluster,
                component,
                otherComponent,
                message,
                commonFault,
                why,
                fix,
                position,
                source,
                waiver,
                Math.max(first, edition),
                otherClusters,
                advisories);
    }

    /** An error as a warning that quotes why it is allowed. */
    public Finding allowed(String reason) {
        return error ? withVerdict(false, reason) : this;
    }

    /** A warning that quotes the reason, if this is an error that the entry allows. */
    public Finding waivedBy(InventoryEntry entry) {
        String reason = entry.waivers().get(rule().id());
        return reason == null ? this : allowed(reason);
    }

    private Finding withVerdict(boolean refuses, String allowed) {
        return new Finding(
                id,
                refuses,
                cluster,
                component,
                otherComponent,
                message,
                commonFault,
                why,
                fix,
                position,
                source,
                allowed,
                edition,
                otherClusters,
                advisories);
    }

    private Finding withDetails(String reason, String advice, Position place, Citation from) {
        return new Finding(
                id,
                error,
                cluster,
                component,
                otherComponent,
                message,
                commonFault,
                reason,
                advice,
                place,
                from,
                waiver,
                edition,
                otherClusters,
                advisories);
    }

    private Finding withIdentity(FindingId newId, String other, String fault) {
        return new Finding(
                newId,
                error,
                cluster,
                component,
                other,
                message,
                fault,
                why,
                fix,
                position,
                source,
                waiver,
                edition,
                otherClusters,
                advisories);
    }

    /** Its own cluster, if it has one, and then the others that share it. */
    public List<String> clusters() {
        return cluster.isEmpty()
                ? otherClusters
                : Stream.concat(Stream.of(cluster), otherClusters.stream()).toList();
    }

    public Finding alsoIn(List<String> others) {
        return withReach(others, advisories);
    }

    Finding citingAdvisories(List<String> ids) {
        return withReach(otherClusters, ids);
    }

    private Finding withReach(List<String> others, List<String> ids) {
        return new Finding(
                id,
                error,
                cluster,
                component,
                otherComponent,
                message,
                commonFault,
                why,
                fix,
                position,
                source,
                waiver,
                edition,
                others,
                ids);
    }
}
