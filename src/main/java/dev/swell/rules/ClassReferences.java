package dev.swell.rules;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmValues;
import dev.swell.catalog.Facts;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The classes and Gateways that an entry installs, and those that it names. */
final class ClassReferences {
    static final String INGRESS = "IngressClass";
    static final String STORAGE = "StorageClass";
    static final String GATEWAY = "Gateway";
    private static final String GATEWAY_CLASS = "GatewayClass";
    private static final String CONTROLLER = "GatewayController";

    private static final String GATEWAY_API = "gateway.networking.k8s.io";

    /** @param name for a Gateway, {@code namespace/name} */
    record ClassName(String destination, String kind, String name) {
        @Override
        public String toString() {
            return (kind.equals(CONTROLLER) ? "the Gateway controller " : "the " + kind + " ") + name;
        }
    }

    /** @param user an object, or the Helm values */
    record ClassUse(ClassName named, String user, Position position) {}

    private final InventoryEntry entry;
    private final List<ClassUse> uses = new ArrayList<>();

    private ClassReferences(InventoryEntry entry) {
        this.entry = entry;
    }

    /** A class whose condition is unknown counts as installed. One whose name is unknown is given under its default. */
    static List<ClassName> installedBy(InventoryEntry entry, List<AppliedObject> objects) {
        List<ClassName> names = new ArrayList<>();
        for (InstalledComponent install : entry.installs()) {
            Variables scope = install.scope(entry, entry.kubernetes());
            for (Facts.MadeClass made : install.facts().classes()) {
                Node renamed =
                        made.nameFrom().isEmpty() ? null : scope.lookup(Variables.path("values." + made.nameFrom()));
                if (made.when().test(scope) != Truth.NO) {
                    names.add(new ClassName(
                            entry.destination(),
                            made.kind(),
                            renamed == null ? made.name() : renamed.textOr(made.name())));
                }
            }
        }
        for (AppliedObject object : objects) {
            String kind = object.api().kind();
            boolean gatewayApi = object.api().group().equals(GATEWAY_API);
            if (object.is(INGRESS) || object.is(STORAGE) || (gatewayApi && kind.equals(GATEWAY_CLASS))) {
                names.add(new ClassName(entry.destination(), kind, object.key().name()));
            } else if (gatewayApi && kind.equals(GATEWAY)) {
                names.add(new ClassName(
                        entry.destination(),
                        kind,
                        object.key().namespace() + "/" + object.key().name()));
            }
        }
        return names;
    }

    static List<ClassUse> usedBy(InventoryEntry entry, List<AppliedObject> objects) {
        ClassReferences references = new ClassReferences(entry);
        objects.forEach(references::inObject);
        for (ApplicationSource source : entry.manifests().application().sources()) {
            references.inValues(
                    new ArrayList<>(),
                    HelmValues.of(source.helm(), file -> null).values());
        }
        return references.uses;
    }

    private void inObject(AppliedObject object) {
        Node spec = object.node().get("spec");
        Supplier<String> user = object::toString;
        if (object.is("Ingress")) {
            Node field = spec.get("ingressClassName");
            add(
                    INGRESS,
                    field.isSet() ? field : object.node().at("metadata", "annotations", "kubernetes.io/ingress.class"),
                    user);
        } else if (object.is("PersistentVolumeClaim") && !spec.get("volumeName").isSet()) {
            add(STORAGE, spec.get("storageClassName"), user);
        } else if (object.is("StatefulSet")) {
            spec.get("volumeClaimTemplates")
                    .items()
                    .forEach(claim -> add(STORAGE, claim.at("spec", "storageClassName"), user));
        } else if (object.api().group().equals(GATEWAY_API)) {
            add(GATEWAY_CLASS, spec.get("gatewayClassName"), user);
            add(CONTROLLER, spec.get("controllerName"), user);
            parents(spec, object.key().namespace(), user);
        }
        for (Node solver : spec.at("acme", "solvers").items()) {
            Node ingress = solver.at("http01", "ingress");
            add(
                    INGRESS,
                    ingress.get(ingress.get("class").isSet() ? "class" : "ingressClassName"),
                    () -> "a solver of " + object);
            parents(solver.at("http01", "gatewayHTTPRoute"), "", () -> "a solver of " + object);
        }
    }

    /** Charts agree on these keys. Nothing counts below {@code enabled: false}. */
    private void inValues(List<String> path, Mapping values) {
        Node enabled = values.get("enabled");
        if (enabled.isSet() && !enabled.truthy()) {
            return;
        } else if (enabled.truthy()) {
            addValue(INGRESS, path, values, "ingressClassName");
            parents(values, entry.destinationNamespace(), valueNamed(path, "parentRefs"));
            if (!path.isEmpty() && path.get(path.size() - 1).endsWith("ingress")) {
                addValue(INGRESS, path, values, "className");
            }
        }
        addValue(STORAGE, path, values, "storageClassName");
        addValue(STORAGE, path, values, "storageClass");
        for (int i = 0; i < values.size(); i++) {
            if (values.value(i) instanceof Mapping inner) {
                path.add(values.key(i));
                inValues(path, inner);
                path.remove(path.size() - 1);
            }
        }
    }

    private void addValue(String kind, List<String> path, Mapping values, String key) {
        add(kind, values.get(key), valueNamed(path, key));
    }

    private static Supplier<String> valueNamed(List<String> path, String key) {
        return () -> "the value " + (path.isEmpty() ? "" : String.join(".", path) + ".") + key;
    }

    private void parents(Node holder, String namespace, Supplier<String> user) {
        for (Node parent : holder.get("parentRefs").items()) {
            String place = parent.get("namespace").textOr(namespace);
            if (parent.get("kind").textOr(GATEWAY).equals(GATEWAY) && !place.isEmpty()) {
                ClassName named = new ClassName(
                        entry.destination(),
                        GATEWAY,
                        place + "/" + parent.get("name").text());
                uses.add(new ClassUse(named, user.get(), parent.get("name").position()));
            }
        }
    }

    private void add(String kind, Node name, Supplier<String> user) {
        if (name instanceof Scalar && name.truthy()) {
            uses.add(new ClassUse(new ClassName(entry.destination(), kind, name.text()), user.get(), name.position()));
        }
    }
}
