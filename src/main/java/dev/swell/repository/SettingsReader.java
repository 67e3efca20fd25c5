package dev.swell.repository;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.Mirror;
import dev.swell.io.files.Glob;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.RuleId;
import dev.swell.source.appset.ClusterList;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads {@link RepositorySettings#FILE_NAME}, and reports all its mistakes at once. */
final class SettingsReader {
    private SettingsReader() {}

    static RepositorySettings read(Path top, Catalog catalog) {
        Path misspelt = top.resolve(RepositorySettings.FILE_NAME.replace(".yaml", ".yml"));
        if (Files.exists(misspelt)) {
            throw new BadInput(
                    Position.of(misspelt.toString()), "is not read; rename it to " + RepositorySettings.FILE_NAME);
        }
        Problems problems = new Problems();
        FieldReader file = new FieldReader(
                document(top),
                "the settings",
                problems,
                "kubernetes",
                "clusters",
                "mirrors",
                "external",
                "exclude",
                "allow");
        file.parsed("kubernetes", Version::kubernetes);
        RepositorySettings settings = new RepositorySettings(
                top,
                file.node("kubernetes"),
                Objects.requireNonNullElse(
                        problems.attempt(() -> clusters(top, file.node("clusters"))), ClusterList.UNKNOWN),
                file.scalars("mirrors").stream()
                        .flatMap(mirror -> mirror(mirror, problems))
                        .toList(),
                file.scalars("external").stream()
                        .map(name -> external(name, catalog, problems))
                        .toList(),
                file.scalars("exclude").stream()
                        .map(pattern -> excluded(pattern, problems))
                        .toList(),
                file.children("allow", "rule", "applications", "reason").stream()
                        .map(SettingsReader::waiver)
                        .toList());
        problems.throwIfAny();
        return settings;
    }

    /** Absent if the file is broken, so that the commit that mends it can pass. */
    static Node kubernetesIn(Path top) {
        try {
            Node stated = document(top).get("kubernetes");
            return Version.tryKubernetes(stated.text()) == null ? Node.ABSENT : stated;
        } catch (BadInput broken) {
            return Node.ABSENT;
        }
    }

    private static Node document(Path top) {
        Path file = top.resolve(RepositorySettings.FILE_NAME);
        if (!Files.exists(file)) {
            return Mapping.EMPTY;
        } else if (!new RepositoryRoot(top).contains(file)) {
            throw new BadInput(Position.of(file.toString()), "is a link that leads outside the repository");
        }
        List<Node> documents = Yaml.read(file, Limits.SPEC);
        if (documents.size() > 1) {
            throw new BadInput(documents.get(1).position(), "the settings are one document, and this is a second");
        }
        return documents.isEmpty() ? Mapping.EMPTY : documents.get(0);
    }

    private static ClusterList clusters(Path top, Node given) {
        if (!given.isSet()) {
            return ClusterList.UNKNOWN;
        } else if (given instanceof Scalar) {
            new RepositoryRoot(top).resolve(top, given.text(), given.position());
            return ClusterList.read(top.resolve(given.text()).normalize());
        }
        return ClusterList.of(List.of(given), given.position());
    }

    private static Stream<Mirror> mirror(Scalar written, Problems problems) {
        try {
            return Stream.of(Mirror.parse(written.text()));
        } catch (IllegalArgumentException invalid) {
            problems.add(written.position(), String.valueOf(invalid.getMessage()));
            return Stream.empty();
        }
    }

    private static String external(Scalar name, Catalog catalog, Problems problems) {
        Component component = catalog.component(name.text());
        if (component != null) {
            return component.name();
        } else if (!name.text().matches("[a-z0-9-]+(\\.[a-z0-9-]+)+")) {
            problems.add(
                    name.position(),
                    name.describe() + " is neither a component of the catalog nor an API group"
                            + Suggestion.forName(name.text(), catalog.names()));
        }
        return name.text();
    }

    private static Glob excluded(Scalar pattern, Problems problems) {
        String path = pattern.text().replaceFirst("^\\.?/", "").replaceFirst("/$", "");
        if (path.matches("|\\.|\\*+|!.*|(.*/)?\\.\\.(/.*)?")) {
            problems.add(
                    pattern.position(),
                    pattern.describe() + " must name a part of the repository, such as examples or '**/testdata'");
        }
        return Glob.bySegment(path);
    }

    private static RepositorySettings.Waiver waiver(FieldReader waiver) {
        String rule = waiver.required("rule");
        if (!rule.isEmpty() && !RuleId.ids().contains(rule)) {
            waiver.problem("rule", "'" + rule + "' is not a rule" + Suggestion.forName(rule, RuleId.ids()));
        }
        if (waiver.node("applications").isPresent()
                && !waiver.node("applications").truthy()) {
            waiver.problem("applications", "is empty; leave it out to waive the rule for every Application");
        }
        return new RepositorySettings.Waiver(
                rule, waiver.texts("applications").stream().map(Glob::crossing).toList(), waiver.required("reason"));
    }
}
