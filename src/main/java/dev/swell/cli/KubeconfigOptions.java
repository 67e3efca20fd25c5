package dev.swell.cli;

import dev.swell.argocd.KubernetesNames;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.live.kube.CliClusterApi;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with kubectl's flags for finding a cluster. */
final class KubeconfigOptions {
    @Option(
            names = "--kubeconfig",
            paramLabel = "FILE",
            description = "The kubeconfig (default: $KUBECONFIG, then ~/.kube/config).")
    @Nullable
    Path file;

    @Option(names = "--context", paramLabel = "NAME", description = "Its context (default: the current one).")
    @Nullable
    String context;

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAMESPACE",
            description = "Argo CD's namespace (default: the context's, or argocd).")
    String namespace = "";

    /** A cluster, and the namespace to look in. */
    record Connection(CliClusterApi hub, String namespace) implements AutoCloseable {
        @Override
        public void close() {
            hub.close();
        }
    }

    Connection connect() {
        CliClusterApi client = new CliClusterApi(file, context);
        String own = client.namespace();
        String chosen = !namespace.isEmpty() ? namespace : own.equals("default") ? "argocd" : own;
        Problems problems = new Problems();
        KubernetesNames.checkLabel("the namespace", chosen, Position.NONE, problems);
        problems.throwIfAny();
        return new Connection(client, chosen);
    }
}
