package dev.swell.catalog;

import dev.swell.catalog.template.Condition;
import dev.swell.catalog.template.ConditionReader;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import dev.swell.version.Range;
import dev.swell.version.Version;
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
import org.jspecify.annotations.Nullable;

/** Reads the facts of a Component file. */
final class FactsReader {
    private static final String PROVISION = "api kinds partial versions when inactive exclusive secretName use";

    private final FieldReader spec;
    private final Problems problems;
    private final ConditionReader conditions;

    FactsReader(FieldReader spec, Problems problems) {
        this.spec = spec;
        this.problems = problems;
        this.conditions = new ConditionReader(problems);
    }

    Facts read() {
        List<ProvidedApi> provides = new ArrayList<>();
        List<Facts.MadeSecret> secrets = new ArrayList<>();
        for (FieldReader f : facts("provides", PROVISION + " secret")) {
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
                                "component range skew api kinds secret nameFrom kubernetes when optional startsWithout severity reason fix",
                                this::requirement),
                        each("conflicts", "component range when otherWhen severity reason fix", this::conflict),
                        traps(spec),
                        each("classes", "kind name nameFrom when", this::madeClass),
                        spec.has("platforms")
                                ? platforms(fact(spec.node("platforms"), "platforms", "only reason"))
                                : null,
                        each(
                                "drift",
                                "when group kind pointer",
                                f -> new Facts.Drift(
                                        when(f),
                                        f.text("group"),
                                        f.required("kind"),
                                        f.required("pointer"),
                                        source(f))),
                        each("retiredAddresses", "image except repository charts use reason", this::retiredAddress),
                        spec.list("upgrade").stream().map(this::upgrade).toList(),
                        each("advisories", "id summary severity versions appVersions fix", this::advisory),
                        spec.has("retired") ? retired(fact(spec.node("retired"), "retired", "date reason fix")) : null,
                        each("notes", "text", f -> new Facts.Note(f.required("text"), source(f))),
                        spec.texts("unknown"),
                        List.of(),
                        List.of())
                .completed();
    }

    List<Facts.Trap> traps(FieldReader owner) {
        return owner.list("traps").stream()
                .map(item -> fact(item, "traps", "when severity reason fix"))
                .map(f -> new Facts.Trap(when(f), refuses(f), f.required("reason"), f.required("fix"), source(f)))
                .toList();
    }

    List<ProvidedApi> apis(FieldReader publication) {
        return publication.list("provides").stream()
                .map(item -> provision(fact(item, "published.provides", PROVISION)))
                .toList();
    }

    private <T> List<T> each(String key, String fields, Function<FieldReader, T> reader) {
        return facts(key, fields).stream().map(reader).toList();
    }

    private List<FieldReader> facts(String key, String fields) {
        return spec.list(key).stream().map(item -> fact(item, key, fields)).toList();
    }

    private FieldReader fact(Node node, String key, String fields) {
        return new FieldReader(node, "spec." + key, problems, (fields + " source edition").split(" "));
    }

    Citation source(FieldReader fact) {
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
        return new Citation(List.copyOf(urls), fact.integer("edition", 1));
    }

    private Condition when(FieldReader fact) {
        return conditions.read(fact.node("when"));
    }

    private static boolean refuses(FieldReader fact) {
        return fact.choice("severity", "error", "warning").equals("error");
    }

    private static Range range(FieldReader fact, String key) {
        return Objects.requireNonNullElse(fact.parsed(key, Range::parse), Range.ANY);
    }

    private static Version version(FieldReader fact, String key) {
        fact.required(key);
        return Objects.requireNonNullElse(fact.parsed(key, Version::parse), Version.of(0, 0, 0));
    }

    private Release release(FieldReader f) {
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

    private ProvidedApi provision(FieldReader f) {
        FieldReader inactive = f.child("inactive", "when", "reason");
        Map<String, List<String>> secretName = new TreeMap<>();
        f.mapping("secretName").entries().forEach((kind, paths) -> secretName.put(kind, paths.texts()));
        return new ProvidedApi(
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

    private Requirement requirement(FieldReader f) {
        if (Stream.of("component", "api", "secret", "kubernetes").noneMatch(f::has)) {
            problems.add(f.position(), "a requirement needs one of component, api, secret or kubernetes");
        }
        List<String> kinds = f.texts("kinds").isEmpty() ? List.of("") : f.texts("kinds");
        FieldReader skew = f.child("skew", "precision", "behind", "ahead");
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
                f.flag("startsWithout"),
                f.text("reason"),
                f.text("fix"),
                source(f));
    }

    private Facts.Conflict conflict(FieldReader f) {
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

    private Facts.Advisory advisory(FieldReader f) {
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

    private Facts.Retired retired(FieldReader f) {
        String date = f.text("date");
        return new Facts.Retired(date, dateIfAny(date), f.required("reason"), f.required("fix"), source(f));
    }

    private static @Nullable LocalDate dateIfAny(String words) {
        try {
            return date(words);
        } catch (IllegalArgumentException otherWords) {
            return null;
        }
    }

    private UpgradeFact upgrade(Node node) {
        if (node.get("step").isSet()) {
            FieldReader f = fact(node, "upgrade", "step max newestPatch strength reason");
            UpgradeFact.Unit unit = UpgradeFact.Unit.valueOf(constant(f.choice("step", "minor", "major", "app-minor")));
            return new UpgradeFact.Step(
                    unit,
                    Math.max(1, f.integer("max", 1)),
                    f.flag("newestPatch"),
                    strength(f),
                    f.text("reason"),
                    source(f));
        } else if (node.get("stop").isSet()) {
            FieldReader f = fact(node, "upgrade", "stop strength reason");
            return new UpgradeFact.Stop(version(f, "stop").line(), strength(f), f.text("reason"), source(f));
        } else if (node.get("downgrade").isSet()) {
            FieldReader f = fact(node, "upgrade", "downgrade reason");
            String policy = constant(f.choice("downgrade", "forbidden", "one-minor", "allowed"));
            return new UpgradeFact.Downgrade(UpgradeFact.Policy.valueOf(policy), f.text("reason"), source(f));
        } else if (node.get("at").isSet()) {
            FieldReader f = fact(node, "upgrade", "at change when");
            return new UpgradeFact.Work(version(f, "at"), f.required("change"), when(f), source(f));
        } else if (node.get("always").isSet()) {
            FieldReader f = fact(node, "upgrade", "always when");
            return new UpgradeFact.Work(null, f.text("always"), when(f), source(f));
        } else if (node.get("avoid").isSet()) {
            FieldReader f = fact(node, "upgrade", "avoid reason");
            return new UpgradeFact.Avoid(range(f, "avoid"), f.required("reason"), source(f));
        }
        FieldReader f = fact(node, "upgrade", "from to strength reason step stop downgrade at always avoid");
        f.required("from");
        f.required("to");
        return new UpgradeFact.Jump(range(f, "from"), range(f, "to"), strength(f), f.text("reason"), source(f));
    }

    private static UpgradeFact.Strength strength(FieldReader f) {
        return UpgradeFact.Strength.valueOf(constant(f.choice("strength", "recommended", "required", "allowed")));
    }

    static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    private Facts.RetiredAddress retiredAddress(FieldReader f) {
        if (f.has("image") == f.has("repository")) {
            problems.add(f.position(), "a retired address needs either image or repository");
        }
        return new Facts.RetiredAddress(
                f.text("image"),
                f.texts("except"),
                f.text("repository"),
                f.texts("charts"),
                f.required("use"),
                f.required("reason"),
                source(f));
    }

    private Facts.MadeClass madeClass(FieldReader f) {
        f.required("kind");
        String kind = f.choice("kind", "IngressClass", "GatewayClass", "GatewayController", "StorageClass");
        return new Facts.MadeClass(kind, f.required("name"), f.text("nameFrom"), when(f), source(f));
    }

    private Facts.Platforms platforms(FieldReader f) {
        List<Platform> only = f.texts("only").stream()
                .flatMap(name -> Stream.ofNullable(Platform.named(name)))
                .toList();
        if (only.isEmpty() || only.size() < f.texts("only").size()) {
            f.problem("only", "must list some of " + String.join(", ", Platform.NAMES));
        }
        return new Facts.Platforms(only, f.required("reason"), source(f));
    }
}
