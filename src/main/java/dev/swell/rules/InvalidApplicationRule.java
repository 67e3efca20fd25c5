package dev.swell.rules;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationFields;
import dev.swell.argocd.Destination;
import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.Placeholders;
import dev.swell.argocd.SyncOptions;
import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Manifests;
import dev.swell.rules.objects.ResourceScope;
import java.util.ArrayList;
import java.util.List;

/** An Application or ApplicationSet has a field that the API server refuses or drops, or that Argo CD misreads. */
public final class InvalidApplicationRule implements Rule.OfEntry, Rule.OfInventory {
    private static final String REFUSED = "the API server refuses it";
    private static final String CRDS = "manifests/crds";
    private static final List<String> METADATA = List.of(
            "name",
            "generateName",
            "namespace",
            "labels",
            "annotations",
            "finalizers",
            "ownerReferences",
            "uid",
            "resourceVersion",
            "generation",
            "creationTimestamp",
            "deletionTimestamp",
            "deletionGracePeriodSeconds",
            "managedFields",
            "selfLink");

    /** For an Application or ApplicationSet that no entry applies and that gives no entry. */
    public static List<Finding> checkAlone(Mapping object) {
        Application declared = new Application(object);
        Declaration declaration = new Declaration(
                InventoryEntry.builder(declared.namespace(), declared.name())
                        .position(object.position())
                        .build(),
                object,
                false);
        List<Finding> findings = new ArrayList<>(check(declaration));
        findings.addAll(InvalidSourceRule.check(declaration, Catalog.EMPTY));
        return findings;
    }

    @Override
    public List<Finding> check(JudgedEntry judged) {
        InventoryEntry entry = judged.entry();
        Manifests manifests = entry.manifests();
        Application application = manifests.application();
        if (!application.node().truthy()) {
            return List.of();
        }
        List<Fault> faults = new ArrayList<>();
        // The fields and the names of a generated Application are judged on its ApplicationSet.
        if (!manifests.set().isSet()) {
            fields(application.node(), entry.inSpec(), faults);
        }
        faults.addAll(MetadataFaults.of(application.node()));
        meaning(application, manifests.objects(), faults);
        return Fault.findings(faults, RuleId.INVALID_APPLICATION, entry);
    }

    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        judged.declarationsWithoutEntry().forEach(declaration -> findings.addAll(check(declaration)));
        return findings;
    }

    private static List<Finding> check(Declaration declaration) {
        List<Fault> faults = new ArrayList<>(MetadataFaults.of(declaration.node()));
        fields(declaration.node(), false, faults);
        if (!declaration.isSet()) {
            meaning(new Application(declaration.node()), List.of(), faults);
        } else if (!declaration.generates()) {
            syncOptions(Application.of(declaration.node().at("spec", "template")), faults);
        }
        return faults.stream()
                .map(fault -> declaration.finding(RuleId.INVALID_APPLICATION, fault))
                .toList();
    }

    /** @param fromSpec whether the plugin fills in the repository, which a spec need not name */
    private static void fields(Mapping object, boolean fromSpec, List<Fault> faults) {
        for (ApplicationFields.Mismatch mismatch : ApplicationFields.check(object)) {
            if (mismatch instanceof ApplicationFields.UnknownField field) {
                faults.add(unknown(field.path(), field.position(), field.belongsAt(), field.suggestion()));
            } else if (mismatch instanceof ApplicationFields.WrongType wrong) {
                faults.add(wrongType(wrong.path(), wrong.value(), wrong.wanted()));
            } else if (mismatch instanceof ApplicationFields.MissingField field
                    && !(fromSpec
                            && (field.path().startsWith("spec.source.")
                                    || (new Application(object).hasFurtherSources()
                                            && field.path().startsWith("spec.sources["))))) {
                faults.add(Fault.error(field.position(), "has no " + field.path(), REFUSED, "add it")
                        .shownIn(CRDS));
            }
        }
        Mapping metadata = object.get("metadata").asMapping();
        for (int i = 0; i < metadata.size(); i++) {
            String key = metadata.key(i);
            if (!METADATA.contains(key)) {
                String home = key.contains("/") ? "metadata.annotations" : key.equals("spec") ? "the top level" : "";
                faults.add(
                        unknown("metadata." + key, metadata.keyPosition(key), home, Suggestion.forName(key, METADATA)));
            }
        }
        Node finalizers = metadata.get("finalizers");
        if (finalizers.truthy() && !(finalizers instanceof Sequence)) {
            faults.add(wrongType("metadata.finalizers", finalizers, "a list"));
        }
        name(metadata, faults);
    }

    private static Fault unknown(String path, Position at, String belongsAt, Suggestion suggestion) {
        String fix = suggestion.meant().map(meant -> "write " + meant).orElse("remove it");
        return Fault.warning(
                        at,
                        "has the unknown field " + path,
                        "the API server drops the field, or refuses it in a server-side apply",
                        belongsAt.isEmpty() ? fix : "move it to " + belongsAt)
                .shownIn(CRDS);
    }

    private static Fault wrongType(String path, Node value, String wanted) {
        boolean quotable = value instanceof Scalar && wanted.equals("a string");
        String found = quotable ? "the unquoted value " + value.describe() : value.describe();
        return Fault.error(
                        value.position(),
                        "has " + found + " as " + path + ", which must be " + wanted,
                        REFUSED,
                        quotable ? "put it in quotes" : "make it " + wanted)
                .shownIn(CRDS);
    }

    private static void name(Mapping metadata, List<Fault> faults) {
        Node name = metadata.get("name");
        if (!name.isSet() && !metadata.get("generateName").isSet()) {
            faults.add(Fault.error(metadata.position(), "has no metadata.name", REFUSED, "add it"));
        } else if (name instanceof Scalar scalar && name.isSet() && scalar.kind() != Scalar.Kind.STRING) {
            faults.add(wrongType("metadata.name", name, "a string"));
        } else if (name.isSet() && !KubernetesNames.isSubdomain(name.text()) && !Placeholders.in(name.text())) {
            faults.add(Fault.error(
                    name.position(),
                    "is not a valid name",
                    "the API server takes at most 253 lower-case letters, digits, '-' and '.', with a letter or digit at each end and around each '.'",
                    "rename it"));
        }
    }

    /** The faults of fields that the schema takes. */
    /** People write {@code *} for "each object names its own", which does no harm while that is so. */
    private static boolean isUnusedStar(Application application, List<Mapping> objects) {
        return application.destination().namespace().equals("*")
                && !new SyncOptions(application.syncPolicy().syncOptions()).isOn("CreateNamespace")
                && application.sources().stream()
                        .noneMatch(source -> source.chart().truthy())
                && objects.stream()
                        .allMatch(object -> object.at("metadata", "namespace").truthy()
                                || ResourceScope.of(
                                                Api.of(object.get("apiVersion").text(), "")
                                                        .group(),
                                                object.get("kind").text())
                                        == ResourceScope.CLUSTER);
    }

    private static void meaning(Application application, List<Mapping> objects, List<Fault> faults) {
        syncOptions(application, faults);
        Destination destination = application.destination();
        if (destination.node() instanceof Mapping
                && destination.name().isEmpty() == destination.server().isEmpty()) {
            faults.add(Fault.error(
                            destination.node().position(),
                            "must have either a name or a server in spec.destination",
                            "Argo CD marks the Application invalid and does not sync it",
                            "give exactly one of the two")
                    .shownIn(Fault.VALIDATION));
        }
        String namespace = destination.namespace();
        if (!namespace.isEmpty()
                && !KubernetesNames.isLabel(namespace)
                && !Placeholders.in(namespace)
                && !isUnusedStar(application, objects)) {
            faults.add(Fault.warning(
                            destination.node().get("namespace").position(),
                            "has the invalid namespace '" + namespace + "' as its destination",
                            "no namespace can have this name, so no object can be applied to it",
                            "use at most 63 lower-case letters, digits and '-'")
                    .errorIf(new SyncOptions(application.syncPolicy().syncOptions()).isOn("CreateNamespace")));
        }
        if (application.hasSourceList() && application.spec().get("source").truthy()) {
            faults.add(Fault.warning(
                    application.spec().get("source").position(),
                    "has both source and sources",
                    "Argo CD ignores source",
                    "move it into the list"));
        }
    }

    /** Argo CD Autopilot writes {@code allowEmpty=true} beside the field of that name, which has the effect. */
    private static boolean repeatsAField(Application application, String option) {
        String[] parts = option.split("=", 2);
        Node field = application.syncPolicy().node().at("automated", parts[0]);
        return parts.length == 2 && field.isSet() && field.text().equals(parts[1]);
    }

    private static void syncOptions(Application application, List<Fault> faults) {
        for (Node option : application.syncPolicy().node().get("syncOptions").items()) {
            if (option instanceof Scalar
                    && !SyncOptions.OF_APPLICATION.contains(option.text())
                    && !Placeholders.in(option.text())
                    && !repeatsAField(application, option.text())) {
                faults.add(MetadataFaults.ignoredOption(option.text(), option.position(), SyncOptions.OF_APPLICATION)
                        .shownIn("controller/sync.go"));
            }
        }
    }
}
