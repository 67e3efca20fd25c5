package dev.swell.rules;

import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Api;
import dev.swell.catalog.Component;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.ApiAvailability;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.PodNetwork;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.ResourceScope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An Application holds both an object and the thing that has its CRD made. Argo CD tries every object before the first
 * wave, and excuses a missing kind only if the CRD itself is among them. It only warns, since the CRD may exist.
 */
final class DryRunRule implements Rule.OfInventory {
    /** Where in their {@code spec} objects that have a controller make a CRD give its kind. */
    private static final String[][] KIND_FIELDS = {
        {"names", "kind"}, {"claimNames", "kind"}, {"crd", "spec", "names", "kind"}, {"schema", "kind"}
    };

    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : judged.entries()) {
            Set<Api> seen = new HashSet<>();
            List<AppliedObject> objects = judged.objects().of(entry);
            for (AppliedObject object : objects) {
                if (!ResourceScope.isBuiltIn(object.api().group())
                        && !Declaration.isDeclaration(object.api())
                        && entry.origin() != InventoryEntry.Origin.PLAIN
                        && !object.has("SkipDryRunOnMissingResource")
                        && seen.add(object.api())) {
                    maker(judged, object, objects)
                            .ifPresent(maker -> findings.add(Fault.warning(
                                            object.position(),
                                            "has no CRD until " + maker + " has synced",
                                            "Argo CD tries every object before the first wave, so on a new cluster the sync never starts",
                                            "annotate it with " + SwellMetadata.SYNC_OPTIONS
                                                    + ": SkipDryRunOnMissingResource=true")
                                    .shownIn(Fault.SYNC)
                                    .of(RuleId.DRY_RUN, object)));
                }
            }
        }
        return findings;
    }

    /** The part of the object's own Application that leads to its CRD, unless the CRD is there without it. */
    private static Optional<String> maker(JudgedInventory judged, AppliedObject object, List<AppliedObject> siblings) {
        Api api = object.api();
        AppliedObject definition = null;
        AppliedObject installer = null;
        for (AppliedObject sibling : siblings) {
            if (defines(sibling, api)) {
                if (sibling.is(AppliedObject.CRD)) {
                    return Optional.empty();
                }
                definition = sibling;
            } else if (installsOperator(sibling)
                    && mayServe(judged, sibling, api)
                    && !sibling.syncsNoEarlierThan(object)
                    && !sibling.api().group().equals(api.group())) {
                installer = sibling;
            }
        }
        if (definition != null) {
            return Optional.of(definition.toString());
        }
        InventoryEntry owner = object.owner();
        if (installer == null && !judged.isParent(owner)) {
            return Optional.empty();
        }
        ApiAvailability availability = ApiAvailability.of(judged.inventory(), owner, api);
        List<InventoryEntry> providers = availability.providers();
        if (!providers.isEmpty()
                && providers.stream()
                        .allMatch(provider -> provider.syncPosition().isUnder(owner.id()))) {
            return PodNetwork.carriesArgoCd(providers.get(0))
                    ? Optional.empty()
                    : Optional.of("the Application " + providers.get(0).label());
        }
        return installer == null
                        || availability.state() == ApiAvailability.State.SERVED
                        || !owner.manifests().complete()
                ? Optional.empty()
                : Optional.of(installer.toString());
    }

    private static boolean defines(AppliedObject object, Api api) {
        if (object.api().equals(api)
                || (ResourceScope.isBuiltIn(object.api().group()) && !object.is(AppliedObject.CRD))) {
            return false;
        }
        Node spec = object.node().get("spec");
        for (String[] field : KIND_FIELDS) {
            if (spec.at(field).text().equals(api.kind())) {
                return spec.get("group").textOr(api.group()).equals(api.group());
            }
        }
        return false;
    }

    /** An API that the catalog knows comes only from a subscription that is named after one of its providers. */
    private static boolean mayServe(JudgedInventory judged, AppliedObject installer, Api api) {
        String operator = installer.node().at("spec", "name").text();
        List<Component> known = judged.inventory().catalog().providers(api.group());
        return operator.isEmpty()
                || known.isEmpty()
                || known.stream().anyMatch(provider -> operator.contains(provider.name()));
    }

    /** A provider's package, or a subscription to an operator. The catalog cannot say which kinds either brings. */
    private static boolean installsOperator(AppliedObject object) {
        Node spec = object.node().get("spec");
        return spec.get("package").truthy()
                || (spec.get("channel").truthy() && spec.get("sourceNamespace").truthy());
    }
}
