package dev.swell.live.kube;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Node;
import dev.swell.live.ClusterApi;
import dev.swell.live.ServedApis;
import dev.swell.rules.RuleId;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link ApiClient} for {@code status} and {@code doctor}: each failure becomes one line for the user. */
public final class CliClusterApi implements ClusterApi, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(70);
    private static final String METADATA_ONLY = ApiClient.JSON + ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1";

    private final @Nullable Path file;
    private final @Nullable String context;
    private ApiClient api;

    private record Reply(int code, Node body, List<String> warnings) {
        String message() {
            return body.get("message").textOr("HTTP " + code);
        }
    }

    public CliClusterApi(@Nullable Path file, @Nullable String context) {
        this.file = file;
        this.context = context;
        this.api = connect(file, context);
    }

    private static ApiClient connect(@Nullable Path file, @Nullable String context) {
        return ApiClient.open(() -> requireCluster(Kubeconfig.load(file, context), file, context), "the kubeconfig");
    }

    private static Config requireCluster(Config config, @Nullable Path file, @Nullable String context) {
        String current = config.getCurrentContext() == null
                ? ""
                : config.getCurrentContext().getName();
        List<String> contexts = Stream.ofNullable(config.getContexts())
                .flatMap(List::stream)
                .map(NamedContext::getName)
                .filter(Objects::nonNull)
                .toList();
        if (context != null && !context.equals(current)) {
            throw new BadInput(
                    Position.NONE,
                    "the kubeconfig has no context '" + context + "'" + Suggestion.forName(context, contexts));
        } else if (current.isEmpty() && System.getenv("KUBERNETES_SERVICE_HOST") == null) {
            throw new BadInput(
                    Position.NONE,
                    contexts.isEmpty()
                            ? "no cluster: "
                                    + (file == null
                                            ? "no kubeconfig with a context was found; set KUBECONFIG or --kubeconfig"
                                            : file + " is not a kubeconfig with a context")
                            : "no cluster: the kubeconfig has no current context; pick one with --context: "
                                    + String.join(", ", contexts));
        }
        return config;
    }

    /** The context's namespace. */
    public String namespace() {
        return api.namespace();
    }

    @Override
    public Node get(String path) {
        Reply reply = send(path, Node.ABSENT);
        if (reply.code() != 200 && reply.code() != 404) {
            throw new BadInput(Position.NONE, cluster() + " answered: " + reply.message());
        }
        return reply.code() == 200 ? reply.body() : Node.ABSENT;
    }

    @Override
    public Trial dryRun(String path, Node object) {
        Reply reply = send(path + "?dryRun=All", object);
        return new Trial(
                reply.code() < 300 ? "" : reply.message(),
                reply.warnings().stream().anyMatch(text -> text.contains(RuleId.NOT_READY.id())));
    }

    @Override
    public void close() {
        api.close();
    }

    private Reply send(String path, Node body) {
        try {
            Reply reply = exchange(path, body);
            if (reply.code() == 401) {
                // Credentials can expire or be replaced during a long watch.
                api.close();
                api = connect(file, context);
                reply = exchange(path, body);
            }
            if (reply.code() == 401) {
                throw new BadInput(Position.NONE, cluster() + " does not accept your credentials; log in again");
            } else if (reply.code() == 403) {
                throw new Forbidden(reply.message());
            }
            return reply;
        } catch (IOException e) {
            // Netty adds the address, which the message has already.
            String reason = ApiResponse.reason(e).replaceFirst(": \\S*/\\S+:[0-9]+$", "");
            throw new BadInput(Position.NONE, "cannot reach " + cluster() + ": " + reason);
        }
    }

    private Reply exchange(String path, Node body) throws IOException {
        String accept = path.equals(ServedApis.PATH)
                ? ServedApis.ACCEPT
                : path.contains("/secrets/") ? METADATA_ONLY : ApiClient.JSON;
        ApiResponse response = body.isSet()
                ? api.startWrite("POST", path, body, Deadline.in(PATIENCE))
                : api.startGet(path, accept, Deadline.in(PATIENCE));
        return new Reply(response.code(), response.json(), response.warnings());
    }

    private String cluster() {
        return "the cluster at " + api.fabric8().getConfiguration().getMasterUrl();
    }
}
