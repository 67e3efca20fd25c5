package dev.swell.report.graph;

import dev.swell.Specs;
import java.nio.file.Path;

/** Inputs that the graph's tests share. */
final class Samples {
    static final String AWKWARD = "<img src=x> \"q\" &amp; \\N `t` *b* %s ]|; </script>";

    private Samples() {}

    /** Sixty components in ten waves, each with up to four dependencies. */
    static Path sixty(Path folder) {
        StringBuilder spec = new StringBuilder("kubernetes: '1.34'\ncomponents:\n");
        for (int i = 0; i < 60; i++) {
            int below = i / 6 * 6;
            String needs = below == 0
                    ? ""
                    : "%s, %s, %s, %s"
                            .formatted(name(i - 6), name(below - 1 - i * 5 % 6), name(i * 7 % below), name(0));
            spec.append(
                    "  %s: {chart: {repoURL: 'https://charts.example', name: c}, version: 1.%d.0, dependsOn: [%s]}\n"
                            .formatted(name(i), i, needs));
        }
        return Specs.write(folder, spec.toString());
    }

    private static String name(int i) {
        return (i % 7 == 3 ? "a-rather-long-operator-name-" : "service-") + i;
    }

    /** A spec whose destination, reasons and findings hold every character that means something in some format. */
    static Path awkward(Path folder) {
        Specs.file(
                folder.resolve("catalog/b.yaml"),
                """
                apiVersion: swell.dev/v1alpha1
                kind: Component
                metadata: {name: b}
                spec:
                  chart: {repoURL: "https://charts.example", name: b}
                  version: 1.0.0
                  requires: [{component: reloader, reason: '%s'}]
                  retired: {reason: '%s', fix: '%s'}
                """
                        .formatted(AWKWARD, AWKWARD, AWKWARD));
        return Specs.write(
                folder,
                "destination: {name: '" + AWKWARD + "'}\ncatalogs: [catalog]\ncomponents: {reloader: true, b: true}");
    }
}
