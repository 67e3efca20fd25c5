package dev.swell.cli;

import dev.swell.live.Hub;
import dev.swell.spec.Names;
import dev.swell.webhook.Kubeconfig;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import io.fabric8.kubernetes.client.Config;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with kubectl's flags for finding a cluster. */
final class HubOptions {
    @Option(names = "--kubeconfig", paramLabel = "FILE", description = "Default: $KUBECONFIG, then ~/.kube/config.")
    @Nullable
    Path file;

    @Option(names = "--context", paramLabel = "NAME", description = "The kubeconfig context to use.")
    @Nullable
    String context;

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAME",
            description = "Argo CD's namespace (default: the context's, or argocd).")
    String namespace = "";

    /** A cluster, and the namespace to look in. */
    record Connection(Hub hub, String namespace) {}

    Connection connect() {
        Config config = load();
        String own = Objects.requireNonNullElse(config.getNamespace(), "default");
        String chosen = !namespace.isEmpty() ? namespace : own.equals("default") ? "argocd" : own;
        Problems problems = new Problems();
        Names.checkLabel("the namespace", chosen, Position.NONE, problems);
        problems.throwIfAny();
        return new Connection(new HubClient(config, this::load), chosen);
    }

    private Config load() {
        Config config;
        try {
            config = Kubeconfig.load(file, context);
        } catch (BadInput bad) {
            throw bad;
        } catch (RuntimeException e) {
            throw new BadInput(Position.NONE, "cannot use the kubeconfig: " + e.getMessage());
        }
        String current = config.getCurrentContext() == null
                ? ""
                : config.getCurrentContext().getName();
        if (context != null && !context.equals(current)) {
            throw new BadInput(Position.NONE, "the kubeconfig has no context '" + context + "'");
        } else if (current.isEmpty() && System.getenv("KUBERNETES_SERVICE_HOST") == null) {
            throw new BadInput(
                    Position.NONE,
                    "no cluster: there is no kubeconfig with a current context; set KUBECONFIG or --context");
        }
        return config;
    }
}
