package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.io.input.Position;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One fault that a rule found.
 *
 * @param component the label of the entry that the finding is reported on
 * @param otherComponent the label of a second entry that the message names, or empty
 * @param message the fault, on one line
 * @param commonFault the same text for all Applications whose findings can be merged into one; else empty
 * @param why the reason, or empty
 * @param waiver the reason given for allowing what would be an error, or empty
 * @param excused whether a waiver covers it, or a change only rewords a fault that was there before
 * @param released its words in edition 1, if they have changed since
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
        boolean excused,
        int edition,
        @Nullable Wording released,
        List<String> otherClusters,
        List<String> advisories) {

    /** The edition of a finding that needs {@code --render}, and so refuses nothing in the plugin or the webhook. */
    public static final int ONLY_RENDERED = Integer.MAX_VALUE;

    /** The edition of a finding that rests on more than the Applications themselves, which are all that the webhook sees. */
    public static final int ONLY_IN_GIT = ONLY_RENDERED - 1;

    /** Errors first, then by file and line. */
    public static final Comparator<Finding> ORDER = Finding::compare;

    /** The message and the fix of a finding. */
    public record Wording(String message, String fix) {}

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
                false,
                id.rule().edition(),
                null,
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
        return with(copy -> copy.error = certain);
    }

    public Finding because(String reason, Citation from) {
        return with(copy -> {
            copy.why = reason;
            copy.source = from;
        });
    }

    public Finding fix(String advice) {
        return with(copy -> copy.fix = advice);
    }

    /** At this position, unless it is unknown. */
    public Finding at(Position place) {
        return movedTo(place.or(position));
    }

    /** At this position, even if it is unknown. */
    public Finding movedTo(Position place) {
        return with(copy -> copy.position = place);
    }

    /** With each sentence passed through a function. */
    public Finding mapText(UnaryOperator<String> change) {
        return with(copy -> {
            copy.message = change.apply(message);
            copy.commonFault = change.apply(commonFault);
            copy.why = change.apply(why);
            copy.fix = change.apply(fix);
        });
    }

    Finding ofKind(FindingId.Kind kind) {
        return with(copy -> copy.id = new FindingId(rule(), id.about(), kind, id.detail()));
    }

    /** Records that the message names a second entry. */
    Finding naming(InventoryEntry other) {
        return with(copy -> copy.otherComponent = other.label());
    }

    public Finding withCommonFault(String fault) {
        return with(copy -> copy.commonFault = fault);
    }

    /** For a fault that each of these entries would report, so that it is reported once. */
    public Finding sharedBy(Collection<InventoryEntry> entries) {
        List<EntryId> ids = entries.stream().map(InventoryEntry::id).sorted().toList();
        return with(copy -> copy.id = new FindingId(rule(), ids, id.kind(), id.detail()));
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
        return with(copy -> copy.edition = Math.max(first, edition));
    }

    /** An error as a warning that quotes why it is allowed. A warning of edition 1 keeps its words, which a spec renders. */
    public Finding allowed(String reason) {
        return with(copy -> {
            copy.waiver = error || rule().edition() > 1 ? reason : waiver;
            copy.error = false;
            copy.excused = true;
        });
    }

    /** A warning that quotes the reason, if this is an error that the entry allows. */
    public Finding waivedBy(InventoryEntry entry) {
        String reason = entry.waivers().get(rule().id());
        return reason == null ? this : allowed(reason);
    }

    /** Its own cluster, if it has one, and then the others that share it. */
    public List<String> clusters() {
        return cluster.isEmpty()
                ? otherClusters
                : otherClusters.isEmpty()
                        ? List.of(cluster)
                        : Stream.concat(Stream.of(cluster), otherClusters.stream())
                                .toList();
    }

    public Finding alsoIn(List<String> others) {
        return with(copy -> copy.otherClusters = others);
    }

    Finding citingAdvisories(List<String> ids) {
        return with(copy -> copy.advisories = ids);
    }

    Finding excuse() {
        return with(copy -> copy.excused = true);
    }

    /** Equal for the findings that one line of a template or of a shared folder gives several Applications. */
    public Object faultAtItsLine() {
        List<EntryId> about = id.about();
        return position.line() > 0
                        && (about.size() == 1
                                || (rule() == RuleId.ORDER
                                        && about.size() == 2
                                        && cluster().isEmpty()))
                ? List.of(rule(), position, id.kind(), id.detail(), about.subList(1, about.size()), why, waiver)
                : this;
    }

    /** With better words than edition 1 had. The old ones stay in {@link #asReleased}. */
    Finding reworded(String newMessage, String newFix) {
        return with(copy -> {
            copy.released = new Wording(message, fix);
            copy.message = newMessage;
            copy.fix = newFix;
        });
    }

    /** In the words that a spec of edition 1 renders into {@code spec.info}, where new ones would change its objects. */
    public Finding asReleased() {
        Wording words = released;
        return words == null
                ? this
                : with(copy -> {
                    copy.message = words.message();
                    copy.fix = words.fix();
                });
    }

    private Finding with(Consumer<Copy> change) {
        Copy copy = new Copy();
        change.accept(copy);
        return new Finding(
                copy.id,
                copy.error,
                cluster,
                component,
                copy.otherComponent,
                copy.message,
                copy.commonFault,
                copy.why,
                copy.fix,
                copy.position,
                copy.source,
                copy.waiver,
                copy.excused,
                copy.edition,
                copy.released,
                copy.otherClusters,
                copy.advisories);
    }

    /** The fields that a finding's copy may change. */
    private final class Copy {
        private FindingId id = id();
        private boolean error = error();
        private String otherComponent = otherComponent();
        private String message = message();
        private String commonFault = commonFault();
        private String why = why();
        private String fix = fix();
        private Position position = position();
        private Citation source = source();
        private String waiver = waiver();
        private boolean excused = excused();
        private int edition = edition();
        private @Nullable Wording released = released();
        private List<String> otherClusters = otherClusters();
        private List<String> advisories = advisories();
    }
}
