package dev.swell.tools.render;

import dev.swell.argocd.Unknown;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.tools.ProcessRunner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Masks what differs between two renders of one input: passwords, certificates, dates and random names. */
final class VaryingFields {
    static final String MASK = Unknown.of("varies");

    private VaryingFields() {}

    /** Runs a program once, or twice if its output may vary. */
    static ProgramOutput run(
            ProcessRunner runner, boolean varies, boolean readsClock, Function<ProcessRunner, ProgramOutput> program) {
        ProgramOutput first = program.apply(runner.with(Map.of("TZ", "Etc/GMT+12")));
        if (!varies || !first.ok()) {
            return first;
        }
        // The second run sees another second, and from its time zone another day.
        long next = (System.currentTimeMillis() / 1000 + 1) * 1000;
        while (readsClock && System.currentTimeMillis() < next) {
            LockSupport.parkUntil(next);
        }
        return masked(first, program.apply(runner.with(Map.of("TZ", "Etc/GMT-14"))));
    }

    private static ProgramOutput masked(ProgramOutput first, ProgramOutput second) {
        if (!second.ok()) {
            return second;
        }
        List<ProgramOutput.Document> others = new ArrayList<>(second.documents());
        List<ProgramOutput.Document> documents = new ArrayList<>();
        for (ProgramOutput.Document document : first.documents()) {
            // Helm's order may follow a random name, so the same name is looked for before the same template.
            List<ProgramOutput.Document> alike = others.stream()
                    .filter(other -> other.template().equals(document.template())
                            && other.node().get("kind").equals(document.node().get("kind")))
                    .toList();
            alike.stream()
                    .filter(other -> name(other.node()).equals(name(document.node())))
                    .findFirst()
                    .or(() -> alike.stream().findFirst())
                    .ifPresent(other -> {
                        others.remove(other);
                        documents.add(new ProgramOutput.Document(
                                document.template(), mask("", document.node(), other.node())));
                    });
        }
        return new ProgramOutput(documents, "", false);
    }

    private static Node name(Node object) {
        return object.at("metadata", "name");
    }

    private static Node mask(String key, Node one, Node other) {
        if (one.equals(other)) {
            return one;
        } else if (one instanceof Mapping mapping
                && mapping.entries().keySet().equals(other.entries().keySet())) {
            return mapping.mapped((name, value) -> mask(name, value, other.get(name)));
        } else if (one instanceof Sequence
                && one.items().size() == other.items().size()) {
            return Node.of(IntStream.range(0, one.items().size())
                    .mapToObj(i -> mask(key, one.items().get(i), other.items().get(i)))
                    .toList());
        }
        return Scalar.of(key.equals("name") ? stem(one.text(), other.text()) + MASK : MASK);
    }

    /** Up to the last hyphen that two names share, so that letters which happen to agree do not count. */
    private static String stem(String one, String other) {
        int shared = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return one.substring(0, one.lastIndexOf('-', shared - 1) + 1);
    }

    static boolean in(Node node) {
        return node.text().endsWith(MASK)
                || node.items().stream().anyMatch(VaryingFields::in)
                || node.entries().values().stream().anyMatch(VaryingFields::in);
    }
}
