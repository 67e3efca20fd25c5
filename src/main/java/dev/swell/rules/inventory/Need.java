package dev.swell.rules.inventory;

import dev.swell.catalog.Api;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that an entry needs, and the entries that meet the need. Any one of them will do.
 *
 * @param subject the Application, component or Secret that is needed; an API is spelled out only when it is asked for
 * @param met whether it is there, even if no entry provides it
 * @param place where in the sync order it is first needed
 * @param install whose requirement it is, if it comes from the catalog
 */
public record Need(
        Kind kind,
        String subject,
        Requirement.Force force,
        boolean met,
        List<InventoryEntry> providers,
        SyncPosition place,
        Position position,
        @Nullable Api api,
        @Nullable InstalledComponent install,
        @Nullable Requirement requirement) {

    /** A condition on more Helm values than this is too long to quote. */
    private static final int MOST_VALUES = 2;

    /** What is needed. */
    public enum Kind {
        API,
        COMPONENT,
        SECRET,
        APPLICATION
    }

    @Override
    public String subject() {
        return api == null ? subject : api.toString();
    }

    /** Whether the entry cannot work without it. */
    public boolean hard() {
        return force == Requirement.Force.NORMAL || force == Requirement.Force.ERROR;
    }

    /** Whether a sync fails or stalls while it is not there. */
    public boolean blocksSync() {
        return hard() && (requirement == null || !requirement.startsWithout());
    }

    /** The entry that it cannot work without, if nothing else would do. */
    public @Nullable InventoryEntry onlyProvider() {
        return hard() && providers.size() == 1 ? providers.get(0) : null;
    }

    public Citation source() {
        return requirement == null ? Citation.NONE : requirement.source();
    }

    /** An API's kind alone; for any other need, its subject. */
    public String shortSubject() {
        return api == null || api.kind().isEmpty() ? subject() : api.kind();
    }

    /** Why a provider is needed, to follow its name: "which serves ClusterIssuer". */
    public String reason() {
        return switch (kind) {
            case API -> "which serves " + shortSubject();
            case COMPONENT -> "which it requires";
            case SECRET -> "which makes the Secret " + subject;
            case APPLICATION -> hard() ? "which it depends on" : "which it follows";
        };
    }

    /** Everything that an entry needs. A requirement whose condition is unknown is left out. */
    public static List<Need> of(Inventory inventory, InventoryEntry entry) {
        List<Need> needs = new ArrayList<>();
        for (ManifestSummary.Use use : entry.contents().uses()) {
            SyncPosition place =
                    entry.syncPosition().inside(use.under(entry.id().text()));
            needs.add(api(inventory, entry, use.api(), place, use.position(), null, null));
        }
        for (InstalledComponent install : entry.installs()) {
            Variables scope = install.scope(entry, inventory.kubernetes(entry));
            for (Requirement requirement : install.facts().requires()) {
                if (requirement.when().holds(scope)) {
                    required(inventory, entry, install, requirement, scope, needs);
                }
            }
        }
        entry.links().dependsOn().forEach(name -> needs.add(linked(inventory, entry, name, Requirement.Force.NORMAL)));
        entry.links().after().forEach(name -> needs.add(linked(inventory, entry, name, Requirement.Force.OPTIONAL)));
        return needs;
    }

    private static void required(
            Inventory inventory,
            InventoryEntry entry,
            InstalledComponent install,
            Requirement requirement,
            Variables scope,
            List<Need> needs) {
        Position at = requirement.when().readsValues() ? install.valuesPosition() : install.position();
        for (Api api : requirement.apis()) {
            needs.add(api(inventory, entry, api, entry.syncPosition(), at, install, requirement));
        }
        if (requirement.apis().isEmpty() && !requirement.component().isEmpty()) {
            String name = requirement.component();
            Collection<InventoryEntry> found = inventory.installing(entry.destination(), name);
            needs.add(found(Kind.COMPONENT, name, requirement.force(), found, entry, at, install, requirement));
        }
        Node renamed = requirement.nameFrom().isEmpty()
                ? Node.ABSENT
                : scope.lookup(Variables.path("values." + requirement.nameFrom()));
        if (renamed != null && !renamed.textOr(requirement.secret()).isEmpty()) {
            String name = entry.destinationNamespace() + "/" + renamed.textOr(requirement.secret());
            Collection<InventoryEntry> found = inventory.find(IndexKey.secret(entry.destination(), name));
            Requirement.Force force =
                    requirement.force() == Requirement.Force.OPTIONAL ? requirement.force() : Requirement.Force.WARNING;
            needs.add(found(Kind.SECRET, name, force, found, entry, at, install, requirement));
        }
    }

    private static Need found(
            Kind kind,
            String subject,
            Requirement.Force force,
            Collection<InventoryEntry> found,
            InventoryEntry entry,
            Position at,
            InstalledComponent install,
            Requirement requirement) {
        boolean itself = false;
        for (InventoryEntry other : found) {
            itself |= other.id().equals(entry.id());
        }
        boolean met = !found.isEmpty() || entry.links().external().contains(subject);
        return new Need(
                kind,
                subject,
                force,
                met,
                itself ? List.of() : List.copyOf(found),
                entry.syncPosition(),
                at,
                null,
                install,
                requirement);
    }

    private static Need api(
            Inventory inventory,
            InventoryEntry entry,
            Api api,
            SyncPosition place,
            Position at,
            @Nullable InstalledComponent install,
            @Nullable Requirement requirement) {
        ApiAvailability supply = ApiAvailability.of(inventory, entry, api);
        Requirement.Force force = requirement == null ? Requirement.Force.NORMAL : requirement.force();
        boolean met = supply.state() == ApiAvailability.State.SERVED;
        return new Need(Kind.API, "", force, met, supply.providers(), place, at, api, install, requirement);
    }

    private static Need linked(Inventory inventory, InventoryEntry entry, String name, Requirement.Force force) {
        List<InventoryEntry> providers = List.copyOf(inventory.named(entry, name));
        return new Need(
                Kind.APPLICATION,
                name,
                force,
                !providers.isEmpty(),
                providers,
                entry.syncPosition(),
                entry.position(),
                null,
                null,
                null);
    }

    /** Why the catalog asks for it: "needed because values.x is on". */
    public String why() {
        if (requirement == null) {
            return "";
        }
        int values = requirement.when().values().size();
        String when =
                values == 0 || (values > MOST_VALUES && !requirement.reason().isEmpty())
                        ? ""
                        : "needed while " + requirement.when();
        return Stream.of(requirement.reason(), when)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("; "));
    }

    /** The advice to install one of these, or to stop needing it. */
    public String advice(InventoryEntry entry, List<String> components) {
        if (requirement != null && !requirement.fix().isEmpty()) {
            return requirement.fix();
        }
        String first = components.get(0);
        String others = components.size() == 1
                ? ""
                : " (or " + String.join(", ", components.subList(1, components.size())) + ")";
        String add = entry.inSpec()
                ? "add '" + first + ": true'" + others + " to spec.components, or '" + first
                        + ": {external: true}' if it is installed by other means"
                : "install " + (entry.installsPodNetwork() ? "only the CRDs of " : "") + first + others
                        + " in an earlier wave, unless it is there by other means";
        List<String> values =
                requirement == null ? List.of() : requirement.when().values();
        if (values.size() > MOST_VALUES) {
            return add + "; or switch off what needs it, which swell catalog "
                    + (install == null ? entry.label() : install.component().name()) + " lists";
        }
        return values.isEmpty()
                ? add
                : add + "; or change " + (values.size() == 1 ? "the value " : "the values ")
                        + String.join(", ", values);
    }

    /** Whether a provider's absence from the inventory proves its absence from the cluster. */
    public boolean certainlyAbsent(Inventory inventory, InventoryEntry entry) {
        boolean unserved = api != null
                && inventory.destination(entry.destination()).serves().apply(api) == Truth.NO;
        return hard() && (force == Requirement.Force.ERROR || entry.destinationFullyKnown() || unserved);
    }
}
