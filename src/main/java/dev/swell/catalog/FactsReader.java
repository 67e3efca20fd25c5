package dev.swell.catalog;

import dev.swell.version.Range;
import dev.swell.version.Version;
import dev.swell.yaml.Fields;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Problems;
import dev.swell.yaml.Sequence;
import dev.swell.yaml.Suggestion;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the facts of a Component file. */
final class FactsReader {
    private final Fields spec;
    private final Problems problems;
    private final ConditionReader conditions;

    FactsReader(Fields spec, Problems problems) {
        this.spec = spec;
        this.problems = problems;
        this.conditions = new ConditionReader(problems);
    }

    Facts read() {
        List<Provision> provides = new ArrayList<>();
        List<Facts.MadeSecret> secrets = new ArrayList<>();
        for (Fields f : facts("provides", "api kinds partial versions when inactive exclusive secretName use secret")) {
            if (f.has("secret")) {
                secrets.add(new Facts.MadeSecret(f.text("secret"), when(f), source(f)));
            } else {
                provides.add(provision(f));
            }
        }
        return new Facts(
                        spec.parsed("asOf", FactsReader::date),
                        spec.mapping("chartDefaults"),
                        each("releases", "from latest app appLatest kubeVersion supported eol", this::release),
                        List.copyOf(provides),
                        List.copyOf(secrets),
                        each(
                                "requires",
                                "component range skew api kinds secret nameFrom kubernetes when optional severity reason fix",
                                this::requirement),
                        each("conflicts", "component range when otherWhen severity reason fix", this::conflict),
                        each(
                                "traps",
                                "when severity reason fix",
                                f -> new Facts.Trap(
                                        when(f), refuses(f), f.required("reason"), f.required("fix"), source(f))),
                        spec.list("upgrade").stream().map(this::upgrade).toList(),
                        each("advisories", "id summary severity versions appVersions fix", this::advisory),
                        spec.has("retired") ? retired(fact(spec.node("retired"), "retired", "date reason fix")) : null,
                        each("notes", "text", f -> new Facts.Note(f.required("text"), source(f))),
                        spec.texts("unknown"),
                        List.of(),
                        List.of())
                .completed();
    }

    private <T> List<T> each(String key, String fields, Function<Fields, T> reader) {
        return facts(key, fields).stream().map(reader).toList();
    }

    private List<Fields> facts(String key, String fields) {
        return spec.list(key).stream().map(item -> fact(item, key, fields)).toList();
    }

    private Fields fact(Node node, String key, String fields) {
        return new Fields(node, "spec." + key, problems, (fields + " source edition").split(" "));
    }

    Source source(Fields fact) {
        Node written = fact.node("source");
        Mapping named = spec.mapping("sources");
        List<String> urls = new ArrayList<>();
        for (Node item :
                written instanceof Sequence ? written.items() : written.isSet() ? List.of(written) : List.<Node>of()) {
            String url = named.get(item.text()).textOr(item.text());
            if (!url.contains("://")) {
                problems.add(
                        item.position(),
                        "the source " + item.describe() + " is neither a URL nor a name under sources"
                                + Suggestion.forName(
                                        item.text(), named.entries().keySet()));
            }
            urls.add(url);
        }
        return new Source(List.copyOf(urls), fact.integer("edition", 1));
    }

    private Condition when(Fields fact) {
        return conditions.read(fact.node("when"));
    }

    private static boolean refuses(Fields fact) {
        return fact.choice("severity", "error", "warning").equals("error");
    }

    private static Range range(Fields fact, String key) {
        return Objects.requireNonNullElse(fact.parsed(key, Range::parse), Range.ANY);
    }

    private static Version version(Fields fact, String key) {
        fact.required(key);
        return Objects.requireNonNullElse(fact.parsed(key, Version::parse), Version.of(0, 0, 0));
    }

    private Release release(Fields f) {
        Version from = version(f, f.has("from") || !f.has("latest") ? "from" : "latest");
        Version latest = f.has("latest") ? version(f, "latest") : from;
        if (latest.isBefore(from)) {
            f.problem("latest", "is older than from");
        }
        return new Release(
                from,
                latest,
                f.parsed("app", Version::parse),
                f.parsed("appLatest", Version::parse),
                f.parsed("kubeVersion", Range::parse),
                f.parsed(
                        "supported",
                        text -> Range.parse(text.replaceFirst("^(\\d+\\.\\d+)-(\\d+\\.\\d+)$", "$1 - $2"))),
                f.text("supported"),
                f.parsed("eol", FactsReader::date),
                f.text("eol"),
                source(f));
    }

    private static LocalDate date(String text) {
        try {
            return text.length() == "2025-05".length() ? YearMonth.parse(text).atEndOfMonth() : LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("'" + text + "' is not a date, such as 2025-05-19 or 2025-05", e);
        }
    }

    private Provision provision(Fields f) {
        Fields inactive = f.child("inactive", "when", "reason");
        Map<String, List<String>> secretName = new TreeMap<>();
        f.mapping("secretName").entries().forEach((kind, paths) -> secretName.put(kind, paths.texts()));
        return new Provision(
                Api.of(f.required("api"), ""),
                f.texts("kinds"),
                f.flag("partial"),
                range(f, "versions"),
                when(f),
                f.has("inactive") ? when(inactive) : null,
                f.has("inactive") ? inactive.required("reason") : "",
                f.flag("exclusive"),
                Collections.unmodifiableMap(secretName),
                f.text("use"),
                source(f));
    }

    private Requirement requirement(Fields f) {
        if (Stream.of("component", "api", "secret", "kubernetes").noneMatch(f::has)) {
            problems.add(f.position(), "a requirement needs one of component, api, secret or kubernetes");
        }
        List<String> kinds = f.texts("kinds").isEmpty() ? List.of("") : f.texts("kinds");
        Fields skew = f.child("skew", "precision", "behind", "ahead");
        Requirement.Force force = Requirement.Force.NORMAL;
        if (f.flag("optional")) {
            force = Requirement.Force.OPTIONAL;
        } else if (f.has("severity")) {
            force = refuses(f) ? Requirement.Force.ERROR : Requirement.Force.WARNING;
        }
        return new Requirement(
                f.text("component"),
                f.parsed("range", Range::parse),
                f.has("skew")
                        ? new Requirement.Skew(
                                skew.choice("precision", "minor", "patch").equals("patch"),
                                skew.integer("behind", 0),
                                skew.integer("ahead", 0))
                        : null,
                f.has("api")
                        ? kinds.stream()
                                .map(kind -> Api.of(f.text("api"), kind))
                                .toList()
                        : List.of(),
                f.text("secret"),
                f.text("nameFrom"),
                f.parsed("kubernetes", Range::parse),
                when(f),
                force,
                refuses(f),
                f.text("reason"),
                f.text("fix"),
                source(f));
    }

    private Facts.Conflict conflict(Fields f) {
        return new Facts.Conflict(
                f.required("component"),
                range(f, "range"),
                when(f),
                conditions.read(f.node("otherWhen")),
                refuses(f),
                f.required("reason"),
                f.text("fix"),
                source(f));
    }

    private Facts.Advisory advisory(Fields f) {
        boolean ofApp = f.has("appVersions");
        String key = ofApp ? "appVersions" : "versions";
        f.required(key);
        return new Facts.Advisory(
                f.required("id"),
                f.text("summary"),
                f.text("severity"),
                range(f, key),
                ofApp,
                f.text("fix"),
                source(f));
    }

    private Facts.Retired retired(Fields f) {
        return new Facts.Retired(f.text("date"), f.required("reason"), f.required("fix"), source(f));
    }

    private UpgradeFact upgrade(Node node) {
        if (node.get("step").isSet()) {
            Fields f = fact(node, "upgrade", "step max newestPatch strength reason");
            UpgradeFact.Unit unit = UpgradeFact.Unit.valueOf(constant(f.choice("step", "minor", "major", "app-minor")));
            return new UpgradeFact.Step(
                    unit,
                    Math.max(1, f.integer("max", 1)),
                    f.flag("newestPatch"),
                    strength(f),
                    f.text("reason"),
                    source(f));
        } else if (node.get("stop").isSet()) {
            Fields f = fact(node, "upgrade", "stop strength reason");
            return new UpgradeFact.Stop(version(f, "stop").line(), strength(f), f.text("reason"), source(f));
        } else if (node.get("downgrade").isSet()) {
            Fields f = fact(node, "upgrade", "downgrade reason");
            String policy = constant(f.choice("downgrade", "forbidden", "one-minor", "allowed"));
            return new UpgradeFact.Downgrade(UpgradeFact.Policy.valueOf(policy), f.text("reason"), source(f));
        } else if (node.get("at").isSet()) {
            Fields f = fact(node, "upgrade", "at change when");
            return new UpgradeFact.Work(version(f, "at"), f.required("change"), when(f), source(f));
        } else if (node.get("always").isSet()) {
            Fields f = fact(node, "upgrade", "always when");
            return new UpgradeFact.Work(null, f.text("always"), when(f), source(f));
        } else if (node.get("avoid").isSet()) {
            Fields f = fact(node, "upgrade", "avoid reason");
            return new UpgradeFact.Avoid(range(f, "avoid"), f.required("reason"), source(f));
        }
        Fields f = fact(node, "upgrade", "from to strength reason step stop downgrade at always avoid");
        f.required("from");
        f.required("to");
        return new UpgradeFact.Jump(range(f, "from"), range(f, "to"), strength(f), f.text("reason"), source(f));
    }

    private static UpgradeFact.Strength strength(Fields f) {
        return UpgradeFact.Strength.valueOf(constant(f.choice("strength", "recommended", "required", "allowed")));
    }

    static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
