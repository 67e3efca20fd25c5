package dev.swell.source.appset;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.Placeholders;
import dev.swell.argocd.Unknown;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.List;
import java.util.regex.Matcher;

/** Checks the fields of a generated Application that cannot work with a part left unfilled, and marks those unknown. */
record GeneratedFields(ApplicationSetTemplate template, GeneratorElement element) {
    private static final String NO_VALUE = "<no value>";
    private static final List<String> NAME = List.of("metadata", "name");

    Application checked(Mapping filled) {
        Mapping object = filled.with(NAME, name(filled.at(NAME)));
        for (List<String> path : List.of(
                List.of("spec", "project"),
                List.of("spec", "destination", "name"),
                List.of("spec", "destination", "server"),
                List.of("spec", "destination", "namespace"))) {
            object = object.at(path).isSet()
                    ? object.with(path, complete(object.at(path), String.join(".", path.subList(1, path.size()))))
                    : object;
        }
        Application application = new Application(object);
        if (application.hasSourceList()) {
            return application.withSourceList(
                    application.sources().stream().map(this::checked).toList());
        }
        return application.source().node().isSet()
                ? application.withSource(checked(application.source()))
                : application;
    }

    private ApplicationSource checked(ApplicationSource source) {
        if (!(source.node() instanceof Mapping fields)) {
            return ApplicationSource.ofPath(Unknown.VALUE, Unknown.VALUE, Unknown.VALUE);
        }
        return new ApplicationSource(fields.mapped(
                (key, value) -> value instanceof Scalar && !key.equals("helm") ? complete(value, key) : value));
    }

    private Node name(Node written) {
        Node name = complete(written, "name");
        if (!name.isSet()
                || KubernetesNames.isSubdomain(Unknown.replaced(name.text(), "x"))
                || Placeholders.in(Unknown.replaced(name.text(), "x").replace('_', '-'))) {
            return name;
        }
        template.report(new SetFault(
                SetFault.Kind.BAD_FIELD,
                name.position(),
                "gives " + element.origin() + " the name '" + name.text() + "', which is not a valid name",
                "use lower-case letters, digits, '-' and '.', as "
                        + (template.isGo()
                                ? "the function normalize gives"
                                : "path.basenameNormalized and nameNormalized give"),
                true));
        return new Scalar(Unknown.of(name.text()), Scalar.Kind.STRING, name.position());
    }

    private Node complete(Node value, String field) {
        String text = value.text();
        Matcher tag = ApplicationSetTemplate.TAG.matcher(text);
        boolean braces = text.contains("{{") && tag.find();
        if (!braces && !text.contains(NO_VALUE)) {
            return value;
        }
        String problem = "gives " + element.origin() + " the " + field + " '" + text + "'";
        if (braces) {
            template.report(unfilled(value.position(), problem, tag.group(1).strip(), field));
        } else {
            template.report(new SetFault(
                    SetFault.Kind.BAD_FIELD,
                    value.position(),
                    problem,
                    "give every element the key that is missing, or give the key a default",
                    true));
        }
        return new Scalar(
                tag.replaceAll(Unknown.VALUE).replace(NO_VALUE, Unknown.VALUE), Scalar.Kind.STRING, value.position());
    }

    private SetFault unfilled(Position at, String problem, String key, String field) {
        if (ApplicationSetTemplate.isForHelm(key) || template.isGo()) {
            return new SetFault(SetFault.Kind.UNFILLED, at, problem, "fill it in before Argo CD reads the file", true);
        } else if (key.startsWith(".") || key.contains(" .")) {
            return new SetFault(
                    SetFault.Kind.BAD_FIELD,
                    at,
                    problem,
                    "that is a Go template: set goTemplate: true, or write the key without its first dot",
                    true);
        }
        Suggestion near = Suggestion.forName(key, element.parameters().entries().keySet());
        boolean ours = field.equals("name")
                || near.meant().isPresent()
                || key.startsWith("metadata.")
                || key.startsWith("values.");
        return new SetFault(
                ours ? SetFault.Kind.BAD_FIELD : SetFault.Kind.UNFILLED,
                at,
                problem,
                "its generator gives no key '" + key + "'" + near,
                true);
    }
}
