package dev.swell.version;

import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** The table of what Helm answers for each constraint. */
public final class HelmRanges {
    private static final Node TABLE = Yaml.read(Path.of("src/test/resources/version/helm-ranges.yaml"), Limits.SPEC)
            .get(0);

    /** A constraint, and which of the table's versions it admits. */
    public record Row(String constraint, List<String> admitted) {}

    private HelmRanges() {}

    public static List<String> versions() {
        return TABLE.get("versions").texts();
    }

    public static List<Row> rows() {
        return TABLE.get("admitted").items().stream()
                .map(Node::texts)
                .map(row -> new Row(row.get(1), marked(row.get(0))))
                .toList();
    }

    public static List<String> invalid() {
        return TABLE.get("invalid").texts();
    }

    private static List<String> marked(String marks) {
        List<String> versions = versions();
        return IntStream.range(0, versions.size())
                .filter(i -> marks.charAt(i) == '#')
                .mapToObj(versions::get)
                .toList();
    }
}
