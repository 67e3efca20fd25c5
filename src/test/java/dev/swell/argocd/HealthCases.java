package dev.swell.argocd;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import java.util.List;
import java.util.Map;

/** The one table that both readings of an Application's health must satisfy: the Lua script's and the Java class's. */
final class HealthCases {
    private static final String HEALTHY =
            """
            {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: a},
             spec: {source: NEW, destination: {name: prod}},
             status: {health: {status: Healthy},
                      sync: {status: Synced, comparedTo: {source: NEW, destination: {name: prod}}}}}""";
    private static final Map<String, String> SOURCES = Map.of(
            "OLD", "{repoURL: r, chart: c, targetRevision: v1}",
            "NEW", "{repoURL: r, chart: c, targetRevision: v2}",
            "NONE", "{repoURL: '', chart: null, targetRevision: null}",
            "HYDRATOR",
                    "{drySource: {repoURL: g, path: dry, targetRevision: HEAD}, syncSource: {targetBranch: live, path: out}}",
            "HYDRATED", "{repoURL: g, path: out, targetRevision: live, chart: null}");

    /** The script's answer, the Java class's, and merge patches for the healthy Application's spec, comparedTo and status. */
    private static final String TABLE =
            """
            Healthy     |                         | {} | {} | {}
            Progressing | has not been compared   | {} | {} | {sync: null, health: null}
            Progressing | has not been compared   | {} | {source: OLD} | {}
            Progressing | has not been compared   | {destination: {namespace: b}} | {} | {}
            Progressing | is not synced           | {} | {} | {sync: {status: OutOfSync}}
            Progressing | is syncing              | {} | {} | {operationState: {phase: Running}}
            Progressing | is Progressing          | {} | {} | {health: {status: Progressing}}
            Progressing | is Suspended            | {} | {} | {health: {status: Suspended}}
            Progressing | is of unknown health    | {} | {} | {health: null}
            Degraded    | is Degraded             | {} | {} | {health: {status: Degraded}}
            Degraded    | has an InvalidSpecError | {} | {source: OLD} | {conditions: [{type: InvalidSpecError, message: m}]}
            Degraded    | has a ComparisonError   | {} | {} | {conditions: [{type: ComparisonError, message: m}]}
            Progressing | has not been compared   | {} | {source: OLD} | {conditions: [{type: ComparisonError, message: m}]}
            Healthy     |                         | {} | {} | {conditions: [{type: OrphanedResourceWarning}]}
            Degraded    | failed to sync          | {} | {} | {sync: {status: OutOfSync}, operationState: {phase: Failed, syncResult: {source: NEW}}}
            Progressing | is not synced           | {} | {} | {sync: {status: OutOfSync}, operationState: {phase: Failed, syncResult: {source: OLD}}}
            Healthy     |                         | {source: {path: '', directory: {recurse: false}, helm: {parameters: []}}} | {} | {}
            Healthy     |                         | {source: {helm: {valuesObject: {}}}} | {} | {}
            Healthy     |                         | {source: {helm: {valuesObject: {a: [1], b: false}}}} | {source: {helm: {valuesObject: {a: [1], b: false}}}} | {}
            Progressing | has not been compared   | {source: {helm: {valuesObject: {a: 1, b: false}}}} | {source: {helm: {valuesObject: {a: 1}}}} | {}
            Progressing | has not been compared   | {} | {source: {helm: {valuesObject: {b: false}}}} | {}
            Healthy     |                         | {source: null, sources: [OLD, NEW]} | {source: NONE, sources: [OLD, NEW]} | {}
            Progressing | has not been compared   | {source: null, sources: [OLD, NEW]} | {source: NONE, sources: [OLD]} | {}
            Progressing | has not been compared   | {} | {source: NONE, sources: [NEW, OLD]} | {}
            Healthy     |                         | {sources: []} | {} | {}
            Healthy     |                         | {sources: [OLD]} | {source: NONE, sources: [OLD]} | {}
            Progressing | has not been compared   | {sources: [OLD]} | {} | {}
            Degraded    | failed to sync          | {source: null, sources: [NEW]} | {source: NONE, sources: [NEW]} | {sync: {status: OutOfSync}, operationState: {phase: Error, syncResult: {source: NEW, sources: [NEW]}}}
            Healthy     |                         | {source: null, sourceHydrator: HYDRATOR} | {source: HYDRATED} | {}
            Healthy     |                         | {sources: [OLD], sourceHydrator: HYDRATOR} | {source: HYDRATED} | {}
            Progressing | has not been compared   | {sourceHydrator: HYDRATOR} | {} | {}
            Progressing | has not been compared   | {sourceHydrator: {drySource: {repoURL: g}, syncSource: {targetBranch: next, path: out}}} | {source: HYDRATED} | {}
            Healthy     |                         | {sourceHydrator: {drySource: {repoURL: d}, syncSource: {repoURL: g, targetBranch: live, path: out}}} | {source: HYDRATED} | {}
            Degraded    | failed to sync          | {sourceHydrator: HYDRATOR} | {source: HYDRATED} | {sync: {status: OutOfSync}, operationState: {phase: Failed, syncResult: {source: HYDRATED}}}
            """;

    record Row(String health, String waitingFor, Mapping application) {}

    private HealthCases() {}

    static List<Row> rows() {
        return TABLE.lines().map(line -> row(line.split(" *\\| *"))).toList();
    }

    private static Row row(String... cells) {
        return new Row(
                cells[0],
                cells[1],
                parse(HEALTHY)
                        .mergePatch(parse("{spec: %s, status: {sync: {comparedTo: %s}}}".formatted(cells[2], cells[3])))
                        .mergePatch(parse("{status: %s}".formatted(cells[4]))));
    }

    private static Mapping parse(String yaml) {
        String text = yaml;
        for (Map.Entry<String, String> source : SOURCES.entrySet()) {
            text = text.replace(source.getKey(), source.getValue());
        }
        return Yaml.parse(text).asMapping();
    }
}
