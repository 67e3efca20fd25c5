package dev.swell.catalog;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.RepoUrl;
import dev.swell.catalog.CatalogWarning.Kind;
import dev.swell.catalog.template.Template;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the mistakes in a user's catalog file that neither reading nor rendering it reports. */
final class CatalogLinter {
    private static final Pattern NAME_IN_TEXT = Pattern.compile("(?<!\\$)\\$\\{\\s*([A-Za-z][\\w-]*)");
    private static final Set<String> CONDITIONS = Set.of("when", "external");

    private final Catalog catalog;
    private final List<CatalogWarning> warnings = new ArrayList<>();

    private CatalogLinter(Catalog catalog) {
        this.catalog = catalog;
    }

    /** @param file with its base's fields merged in, if it extends another */
    static List<CatalogWarning> check(CatalogFile file, Catalog catalog) {
        CatalogLinter linter = new CatalogLinter(catalog);
        if (file.isBlueprint()) {
            linter.blueprint(file);
        } else {
            linter.component(file.name(), file.spec());
        }
        linter.merges(file.spec());
        return List.copyOf(linter.warnings);
    }

    private void component(String name, Mapping spec) {
        layers(name, spec);
        for (Node conflict : spec.get("conflicts").items()) {
            otherComponent(conflict.get("component"), name + " conflicts with");
        }
        for (Node requirement : spec.get("requires").items()) {
            // Any other requirement of an unknown component is reported as a missing dependency.
            if (requirement.get("optional").truthy() || requirement.get("api").isSet()) {
                otherComponent(requirement.get("component"), name + " requires");
            }
        }
        for (String source : List.of("chart", "git")) {
            Node url = new ApplicationSource(spec.get(source)).repoUrl();
            if (RepoUrl.holdsPassword(url.text())) {
                warnings.add(new CatalogWarning(Kind.PASSWORD, url.position(), "the repoURL of " + name, "", ""));
            }
        }
    }

    private void otherComponent(Node other, String relation) {
        if (other.isSet() && catalog.component(other.text()) == null) {
            noEffect(
                    other.position(),
                    relation + " the unknown component '" + other.text() + "', so that fact never applies"
                            + Suggestion.forName(other.text(), catalog.names()),
                    "correct the name, or add a Component of that name");
        }
    }

    private void blueprint(CatalogFile file) {
        Set<String> shared = catalog.inputs(Objects.requireNonNull(catalog.blueprint(file.name())))
                .keySet();
        file.spec().get("components").entries().forEach((name, row) -> {
            String owner = "the row '" + name + "'";
            Component component = catalog.component(row.get("component").textOr(name));
            Set<String> own = component == null ? Set.of() : component.inputs().keySet();
            layers(owner, row);
            for (String input : row.get("with").entries().keySet()) {
                if (component != null && !own.contains(input)) {
                    noEffect(
                            row.get("with").asMapping().keyPosition(input),
                            owner + " sets '" + input + "', which is not an input of " + component.name()
                                    + Suggestion.forName(input, own),
                            "correct the name; the spec stops rendering once this row is switched on");
                }
            }
            Set<String> declared = new HashSet<>(shared);
            declared.addAll(own);
            new InputReferences(owner, declared).inRow(row);
        });
        for (Node prerequisite : file.spec().get("prerequisites").items()) {
            new InputReferences("a prerequisite", shared).inRow(prerequisite);
        }
    }

    /** The owner's own values and patch, and those of each of its defaults. */
    private void layers(String owner, Node layer) {
        for (String field : List.of("values", "patch", "chartDefaults")) {
            mustBeMapping(layer, field, "'" + field + "' of " + owner);
        }
        layer.get("defaults").items().forEach(inner -> layers(owner, inner));
    }

    private void merges(Node node) {
        mustBeMapping(node, "$merge", "this $merge");
        node.entries().values().forEach(this::merges);
        node.items().forEach(this::merges);
    }

    private void mustBeMapping(Node holder, String field, String subject) {
        if (isText(holder.get(field)) || holder.get(field).items().stream().anyMatch(CatalogLinter::isText)) {
            noEffect(
                    holder.asMapping().keyPosition(field),
                    subject + " is ignored: it must be a mapping, and $file and $json give a text",
                    "write the YAML here; $file can only be the value of a single key");
        }
    }

    private static boolean isText(Node template) {
        return template.get(Template.LITERAL).isSet()
                || template.get("$json").isPresent()
                || (template.get("$value").isSet() && isText(template.get("$value")));
    }

    private void noEffect(Position at, String message, String fix) {
        warnings.add(new CatalogWarning(Kind.NO_EFFECT, at, message, fix, ""));
    }

    /** A condition on an undeclared input never holds, and the templates of a row that is off are never filled. */
    private final class InputReferences {
        private final String owner;
        private final Set<String> declared;

        InputReferences(String owner, Set<String> declared) {
            this.owner = owner;
            this.declared = declared;
        }

        void inRow(Node row) {
            row.entries().forEach((field, value) -> {
                if (CONDITIONS.contains(field)) {
                    inCondition(value);
                } else if (field.equals("defaults")) {
                    value.items().forEach(this::inRow);
                } else if (!field.equals("description")) {
                    inTemplate(value);
                }
            });
        }

        private void inCondition(Node condition) {
            condition.items().forEach(this::inCondition);
            condition.entries().forEach((key, test) -> {
                List<String> path = Variables.path(key);
                if (path.get(0).equals("inputs") && path.size() > 1) {
                    refer(path.get(1), condition.asMapping().keyPosition(key));
                }
                inCondition(test);
            });
            inText(condition.text(), condition.position());
        }

        private void inTemplate(Node template) {
            inText(template.text(), template.position());
            template.items().forEach(this::inTemplate);
            template.entries().forEach((key, value) -> {
                inText(key, template.asMapping().keyPosition(key));
                switch (key) {
                    case "$when" -> inCondition(value);
                    case "$each" -> refer(Variables.path(value.text()).get(0), value.position());
                    case Template.LITERAL -> {}
                    default -> inTemplate(value);
                }
            });
        }

        private void inText(String text, Position at) {
            NAME_IN_TEXT.matcher(text).results().forEach(name -> refer(name.group(1), at));
        }

        private void refer(String input, Position at) {
            if (!declared.contains(input) && !Variables.RESERVED.contains(input)) {
                warnings.add(new CatalogWarning(
                        Kind.UNDECLARED_INPUT,
                        at,
                        owner + " reads the unknown input '" + input + "'" + Suggestion.forName(input, declared),
                        "correct the name, or declare it under the blueprint's inputs",
                        input));
            }
        }
    }
}
