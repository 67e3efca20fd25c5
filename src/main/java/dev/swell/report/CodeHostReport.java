package dev.swell.report;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.JsonWriter;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Findings for a code host, which pins them to lines and so counts paths from the root of the repository. */
public final class CodeHostReport {
    private static final List<RuleId> RULES = Arrays.asList(RuleId.values());

    private final Map<String, String> paths = new HashMap<>();

    /** GitHub Actions' workflow commands. */
    public void github(List<Finding> findings, PrintWriter out) {
        for (Finding finding : findings) {
            Position at = finding.position();
            out.println("::" + finding.severity() + " "
                    + (at.known() ? "file=" + property(path(at)) + "," : "")
                    + (at.line() > 0 ? "line=" + at.line() + "," : "")
                    + "title=" + property("swell " + finding.rule().id())
                    + "::" + data(message(finding)));
        }
    }

    /** SARIF 2.1.0, a result at a time. */
    public void sarif(List<Finding> findings, String swellVersion, PrintWriter out) {
        List<Mapping> rules = RULES.stream()
                .map(rule -> Mapping.of(
                        "id", rule.id(),
                        "shortDescription", Mapping.of("text", rule.summary()),
                        "fullDescription", Mapping.of("text", rule.summary()),
                        "help",
                                Mapping.of(
                                        "text",
                                        rule.summary() + " Each result says how to fix it. To accept one, give the"
                                                + " component a reason for " + rule.id() + " under 'allow'.")))
                .toList();
        Mapping tool = Mapping.of("driver", Mapping.of("name", "Swell", "version", swellVersion, "rules", rules));
        JsonWriter.object(out, new SarifLayout())
                .fields(Mapping.of("$schema", "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0"))
                .enterListOfOne("runs")
                .fields(Mapping.of("tool", tool))
                .list("results", findings.stream().map(this::result))
                .end();
    }

    private Mapping result(Finding finding) {
        Position at = finding.position();
        return Mapping.of(
                "ruleId", finding.rule().id(),
                "ruleIndex", RULES.indexOf(finding.rule()),
                "level", finding.severity(),
                // SARIF reads [text](target) in a plain message as a link, and single braces as a placeholder.
                "message",
                        Mapping.of(
                                "text",
                                message(finding)
                                        .replace("](", "] (")
                                        .replace("{", "{{")
                                        .replace("}", "}}")),
                "locations", at.known() ? List.of(Mapping.of("physicalLocation", location(at))) : List.of(),
                "properties", Mapping.of("cluster", finding.cluster(), "component", finding.component()));
    }

    private Mapping location(Position at) {
        return Mapping.of(
                "artifactLocation", Mapping.of("uri", uri(path(at))),
                "region", Mapping.of("startLine", Math.max(1, at.line())));
    }

    private static String message(Finding finding) {
        return finding.text()
                + (finding.otherClusters().isEmpty()
                        ? ""
                        : "\nclusters: " + String.join(", ", new DiffSummary(false).cut(finding.clusters())))
                + (finding.fix().isEmpty() ? "" : "\nfix: " + finding.fix())
                + (finding.source().url().isEmpty()
                        ? ""
                        : "\nsource: " + finding.source().url());
    }

    /** Outside a checkout it counts from the working folder, and outside that it is absolute. */
    private String path(Position at) {
        return paths.computeIfAbsent(at.file(), name -> {
            Path file = Path.of(name).toAbsolutePath().normalize();
            RepositoryRoot checkout = RepositoryRoot.checkout(file);
            RepositoryRoot root = checkout != null ? checkout : new RepositoryRoot(Path.of(""));
            return root.contains(file) ? root.relative(file) : file.toString();
        });
    }

    private static String uri(String path) {
        StringBuilder uri = new StringBuilder(path.startsWith("/") ? "file://" : "");
        for (byte b : path.getBytes(StandardCharsets.UTF_8)) {
            boolean safe = b > 0 && (Character.isLetterOrDigit(b) || "/-._~".indexOf(b) >= 0);
            uri.append(safe ? Character.toString(b) : String.format("%%%02X", b));
        }
        return uri.toString();
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
