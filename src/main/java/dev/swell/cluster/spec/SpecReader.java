package dev.swell.cluster.spec;

import dev.swell.argocd.KubernetesNames;
import dev.swell.catalog.Platform;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads a spec. It goes on after a wrong field, so that every problem is reported at once. */
public final class SpecReader {
    public static final int MOST_COMPONENTS = 2000;
    public static final List<String> SPEC_FIELDS = List.of(
            "extends",
            "stage",
            "edition",
            "blueprint",
            "kubernetes",
            "platform",
            "gitops",
            "destination",
            "argocd",
            "inputs",
            "components",
            "catalogs",
            "allow");
    public static final List<String> COMPONENT_FIELDS = List.of(
            "version",
            "values",
            "valueFiles",
            "namespace",
            "dependsOn",
            "wave",
            "external",
            "chart",
            "path",
            "revision",
            "sources",
            "component",
            "releaseName",
            "applicationName",
            "protect",
            "patch",
            "allow");

    public static final List<String> SOURCE_FIELDS =
            List.of("chart", "version", "values", "valueFiles", "releaseName", "repoURL", "path", "revision");

    /** The forms that edition 1 refuses. It accepts the others, so those get a warning. */
    private static final Pattern PASSWORD_IN_URL = Pattern.compile("[a-z]+://[^/@]*:[^/@]+@.*");

    private final SpecOrigin origin;
    private final Problems problems;

    private SpecReader(SpecOrigin origin, Problems problems) {
        this.origin = origin;
        this.problems = problems;
    }

    /** The one document of a cluster's file. */
    static Mapping document(Path file, String text, Problems problems) {
        List<Node> documents = Yaml.read(text, file.toString(), Limits.SPEC);
        if (documents.isEmpty()) {
            throw new BadInput(
                    new Position(file.toString(), 1, 1), "the file is empty; swell init writes a spec to start from");
        }
        if (documents.size() > 1) {
            problems.add(
                    documents.get(1).position(),
                    "a spec is one YAML document, and a second starts here; give it a file of its own");
        }
        Node first = documents.get(0);
        boolean foreign = first.get("apiVersion").isSet()
                && !first.get("apiVersion").text().startsWith("swell.dev");
        if (!(first instanceof Mapping) || (foreign && !first.get("kind").text().equals("Cluster"))) {
            throw new BadInput(
                    first.position(),
                    "this is not a Swell spec, which starts with 'apiVersion: " + Spec.API_VERSION
                            + "' and 'kind: Cluster'");
        }
        if (first.get("kind").text().equals(Layer.KIND)) {
            throw new BadInput(
                    first.get("kind").position(),
                    "this is a layer, not a cluster; "
                            + (file.toString().endsWith(Spec.FILE_NAME)
                                    ? "a file whose name ends in swell.yaml is read as a cluster, so rename it"
                                    : "name the clusters that extend it"));
        }
        return first.asMapping();
    }

    static Spec read(Path file, Mapping document, SpecOrigin origin, Problems problems) {
        return new SpecReader(origin, problems).spec(file, document);
    }

    /** A spec's {@code gitops.path}; empty if it is not set or is wrong. */
    static String folderInGit(Node spec) {
        String path = spec.at("gitops", "path").text();
        return isFolderInGit(path) ? path : "";
    }

    private static boolean isFolderInGit(String path) {
        return !path.startsWith("/")
                && !path.contains("\\")
                && !path.contains("\0")
                && !List.of(path.split("/")).contains("..");
    }

    private Mapping labels(FieldReader metadata) {
        Mapping labels = metadata.mapping("labels");
        labels.entries().forEach((key, value) -> {
            if (!(value instanceof Scalar)) {
                problems.add(
                        labels.keyPosition(key),
                        "the label '" + key + "' must be a single value, not " + value.describe());
            }
        });
        return labels;
    }

    private Spec spec(Path file, Node document) {
        FieldReader top = new FieldReader(document, "the file", problems, "apiVersion", "kind", "metadata", "spec");
        expect(top, "apiVersion", Spec.API_VERSION);
        expect(top, "kind", "Cluster");
        FieldReader metadata = section(top, "metadata", List.of("name", "labels"));
        String name = metadata.required("name");
        if (name.isEmpty()
                || !KubernetesNames.checkLabel("the cluster's name", name, metadata.position("name"), problems)) {
            name = Spec.UNNAMED;
        }
        // A file cut off before its spec would otherwise render no component, and Argo CD would prune them all.
        if (!top.has("spec")) {
            top.required("spec");
        }
        FieldReader spec = section(top, "spec", SPEC_FIELDS);
        FieldReader argocd = spec.child("argocd", "namespace", "project", "hosted", "hub");
        argocd.choice("hosted", Hub.HOSTS.toArray(String[]::new));
        if (destination(argocd, "hub").truthy() && !argocd.has("hosted")) {
            argocd.problem("hub", "needs hosted beside it; any other Argo CD knows its own cluster");
        }
        if (argocd.has("project")) {
            KubernetesNames.checkDotted(
                    "the project",
                    argocd.text("project"),
                    KubernetesNames.OBJECT,
                    "",
                    argocd.position("project"),
                    problems);
        }
        spec.choice("platform", Platform.NAMES.toArray(String[]::new));
        return new Spec(
                file,
                name,
                spec.integer("edition", 1),
                spec.text("blueprint"),
                spec.parsed("kubernetes", Version::kubernetes),
                gitops(spec.child("gitops", "repoURL", "path", "revision")),
                destination(spec, "destination"),
                namespace(argocd, "argocd"),
                argocd.text("project"),
                spec.mapping("inputs"),
                components(spec),
                spec.scalars("catalogs"),
                allow(spec),
                top.node("spec").asMapping(),
                metadata.position("name"),
                labels(metadata),
                Stage.read(spec, problems),
                origin);
    }

    private FieldReader section(FieldReader top, String key, List<String> allowed) {
        Node node = top.has(key)
                ? top.node(key)
                : Mapping.builder(top.position(key)).build();
        return new FieldReader(node, key, problems, allowed.toArray(String[]::new));
    }

    private void expect(FieldReader top, String key, String value) {
        String given = top.required(key);
        if (!given.isEmpty() && !given.equals(value)) {
            problems.add(top.position(key), key + " must be " + value + ", not '" + given + "'");
        }
    }

    private String namespace(FieldReader owner, String fallback) {
        if (!owner.text("namespace").isEmpty()) {
            KubernetesNames.checkLabel("the namespace", owner.text("namespace"), owner.position("namespace"), problems);
        }
        return owner.text("namespace", fallback);
    }

    private GitLocation gitops(FieldReader gitops) {
        String path = gitops.text("path");
        if (!isFolderInGit(path)) {
            gitops.problem("path", "must be the spec's folder from the root of the repository, such as clusters/acme");
            path = "";
        }
        return new GitLocation(url(gitops, gitops.text("repoURL")), path, gitops.text("revision"));
    }

    private String url(FieldReader owner, String url) {
        if (PASSWORD_IN_URL.matcher(url).matches()) {
            owner.problem(
                    "repoURL",
                    "holds a password; a spec holds no secrets, so give Argo CD a repository Secret instead");
            // A fleet still renders the root of a spec that has problems, and a password must not reach it.
            return "";
        } else if (url.chars().anyMatch(Character::isWhitespace)) {
            owner.problem("repoURL", "cannot hold a space");
        }
        return url;
    }

    private Mapping destination(FieldReader owner, String field) {
        FieldReader destination = owner.child(field, "name", "server");
        if (destination.has("name") && destination.has("server")) {
            owner.problem(field, "takes name or server, not both");
        }
        return Mapping.builder()
                .putUnlessEmpty("name", destination.text("name"))
                .putUnlessEmpty("server", destination.text("server"))
                .build();
    }

    private Mapping allow(FieldReader owner) {
        Mapping allow = owner.mapping("allow");
        allow.entries().forEach((rule, reason) -> {
            if (reason.text().isBlank() || (reason instanceof Scalar scalar && scalar.kind() == Scalar.Kind.BOOLEAN)) {
                problems.add(
                        allow.keyPosition(rule),
                        "allowing '" + rule + "' needs a reason in words, which the warning will quote");
            }
        });
        return allow;
    }

    private List<ComponentSpec> components(FieldReader spec) {
        Mapping components = spec.mapping("components");
        if (components.entries().size() > MOST_COMPONENTS) {
            throw new BadInput(
                    spec.position("components"),
                    "there are " + components.entries().size() + " components, over the limit of 2,000 components");
        }
        List<ComponentSpec> choices = new ArrayList<>();
        new TreeMap<>(components.entries())
                .forEach((name, node) -> choices.add(choice(name, node, components.keyPosition(name))));
        return List.copyOf(choices);
    }

    private ComponentSpec choice(String name, Node node, Position at) {
        Scalar brief = Scalar.plain(node.text(), at);
        boolean flag = brief.kind() == Scalar.Kind.BOOLEAN;
        if (!(node instanceof Mapping) && node.text().isEmpty()) {
            problems.add(
                    at,
                    "the component '" + name + "' must be true, false, a version or a mapping, not " + node.describe());
        }
        FieldReader f = new FieldReader(
                node.asMapping(), "spec.components." + name, problems, COMPONENT_FIELDS.toArray(String[]::new));
        FieldReader chart = f.child("chart", "repoURL", "name");
        exclude(f, "path", "chart", "version");
        if (f.has("revision") && !f.has("path")) {
            f.problem("revision", "pins the revision of a path; a chart takes 'version'");
        }
        if (f.flag("external")) {
            exclude(f, "external", "path", "wave", "patch", "applicationName", "dependsOn", "sources");
        }
        if (f.has("sources") && node.at("patch", "spec", "sources").isPresent()) {
            f.problem("sources", "cannot stand beside a patch that sets spec.sources");
        }
        boolean wanted = !flag || brief.truthy();
        // A dropped component keeps what the layers say it is, or one that is not in the catalog would be unknown.
        Mapping dropped = wanted ? Mapping.EMPTY : origin.declared(name);
        return new ComponentSpec(
                name,
                wanted,
                f.flag("external"),
                f.text("component", dropped.get("component").text()),
                node instanceof Mapping || flag ? f.text("version") : node.text(),
                f.has("chart") ? url(chart, chart.required("repoURL")) : "",
                f.has("chart")
                        ? chart.required("name")
                        : dropped.at("chart", "name").text(),
                f.text("path", dropped.get("path").text()),
                f.text("revision"),
                namespace(f, ""),
                f.text("releaseName"),
                f.text("applicationName"),
                f.has("protect") ? Boolean.valueOf(f.flag("protect")) : null,
                f.mapping("values").sorted(),
                f.mapping("patch").sorted(),
                f.scalars("dependsOn"),
                f.integer("wave"),
                allow(f),
                f.list("sources").stream()
                        .flatMap(item -> further(name, item).stream())
                        .toList(),
                node,
                at);
    }

    private Optional<FurtherSource> further(String component, Node item) {
        FieldReader f =
                new FieldReader(item, "a source of " + component, problems, SOURCE_FIELDS.toArray(String[]::new));
        if (!f.has("chart") && !f.has("path")) {
            if (item instanceof Mapping || !item.isSet()) {
                problems.add(item.position(), "a source of " + component + " needs 'chart' or 'path'");
            }
            return Optional.empty();
        }
        exclude(f, "repoURL", "chart");
        if (f.has("repoURL")) {
            f.required("revision");
        }
        Mapping fields = item.asMapping()
                .mapped((key, value) -> SOURCE_FIELDS.contains(key) && !key.equals("repoURL") ? value : Node.ABSENT);
        if (f.has("chart") && !f.has("releaseName")) {
            fields = fields.with("releaseName", item.at("chart", "name"));
        }
        return Optional.of(new FurtherSource(url(f, f.text("repoURL")), choice(component, fields, item.position())));
    }

    private static void exclude(FieldReader f, String field, String... others) {
        for (String other : others) {
            if (f.has(field) && f.has(other)) {
                Position at = f.position(field);
                boolean elsewhere = !at.file().equals(f.position(other).file());
                f.problem(
                        other,
                        "cannot stand beside '" + field + "'"
                                + (elsewhere
                                        ? " at " + at + "; in the later file, set the earlier field to null"
                                        : ""));
            }
        }
    }
}
