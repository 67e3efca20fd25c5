package dev.swell.live.kube;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.live.ClusterApi;
import dev.swell.rules.RuleId;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.internal.SSLUtils;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/** The API server with fabric8's credentials, over the JDK's HTTP: a few reads are not worth starting Quarkus for. */
public final class CliClusterApi implements ClusterApi {
    private static final int CONNECT_MILLIS = 10_000;
    private static final int READ_MILLIS = 60_000;
    private static final String JSON = "application/json";

    private final @Nullable Path file;
    private final @Nullable String context;
    private Config config;
    private @Nullable SSLSocketFactory sockets;

    private record Reply(int code, Node body, boolean warned) {
        String message() {
            return body.get("message").textOr("HTTP " + code);
        }
    }

    public CliClusterApi(@Nullable Path file, @Nullable String context) {
        this.file = file;
        this.context = context;
        this.config = load(file, context);
    }

    private static Config load(@Nullable Path file, @Nullable String context) {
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
        ExecCredentials.complete(config, file);
        return config;
    }

    /** The context's namespace. */
    public String namespace() {
        return Objects.requireNonNullElse(config.getNamespace(), "default");
    }

    @Override
    public Node get(String path) {
        Reply reply = send(path, Node.ABSENT);
        if (reply.code() != 200 && reply.code() != 404) {
            throw new BadInput(
                    Position.NONE, "the cluster at " + config.getMasterUrl() + " answered: " + reply.message());
        }
        return reply.code() == 200 ? reply.body() : Node.ABSENT;
    }

    @Override
    public Trial dryRun(String path, Node object) {
        Reply reply = send(path + "?dryRun=All", object);
        return new Trial(reply.code() < 300 ? "" : reply.message(), reply.warned());
    }

    private Reply send(String path, Node body) {
        try {
            Reply reply = exchange(path, body);
            if (reply.code() == 401) {
                // A token from a credential plugin can expire during a long watch.
                config = load(file, context);
                sockets = null;
                reply = exchange(path, body);
            }
            if (reply.code() == 401) {
                throw new BadInput(
                        Position.NONE,
                        "the cluster at " + config.getMasterUrl() + " does not accept your credentials; log in again");
            } else if (reply.code() == 403) {
                throw new Forbidden(reply.message());
            }
            return reply;
        } catch (IOException | GeneralSecurityException e) {
            throw new BadInput(
                    Position.NONE, "cannot reach the cluster at " + config.getMasterUrl() + ": " + e.getMessage());
        }
    }

    private Reply exchange(String path, Node body) throws IOException, GeneralSecurityException {
        URI uri = URI.create(config.getMasterUrl().replaceFirst("/+$", "") + path);
        HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection(proxy(uri));
        if (connection instanceof HttpsURLConnection secure) {
            sockets = sockets != null ? sockets : SSLUtils.sslContext(config).getSocketFactory();
            secure.setSSLSocketFactory(sockets);
            if (config.isDisableHostnameVerification()) {
                secure.setHostnameVerifier((host, session) -> config.isDisableHostnameVerification());
            }
        }
        connection.setConnectTimeout(CONNECT_MILLIS);
        connection.setReadTimeout(READ_MILLIS);
        connection.setInstanceFollowRedirects(false);
        connection.setRequestProperty(
                "Accept", path.contains("/secrets/") ? JSON + ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1" : JSON);
        String token = config.getOauthToken() != null ? config.getOauthToken() : config.getAutoOAuthToken();
        if (token != null && !token.isEmpty()) {
            connection.setRequestProperty("Authorization", "Bearer " + token.strip());
        }
        if (body.isSet()) {
            connection.setRequestProperty("Content-Type", JSON);
            connection.setDoOutput(true);
            try (OutputStream out = connection.getOutputStream()) {
                out.write(Json.write(body).getBytes(StandardCharsets.UTF_8));
            }
        }
        int code = connection.getResponseCode();
        try (InputStream in = code < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            byte[] bytes = in == null ? new byte[0] : in.readAllBytes();
            // A proxy in front of the API server may write the header's name in lower case.
            boolean warned = connection.getHeaderFields().entrySet().stream()
                    .filter(header -> "Warning".equalsIgnoreCase(header.getKey()))
                    .flatMap(header -> header.getValue().stream())
                    .anyMatch(text -> text.contains(RuleId.NOT_READY.id()));
            return new Reply(
                    code, bytes.length > 0 && bytes[0] == '{' ? Json.read(bytes, uri.toString()) : Node.ABSENT, warned);
        }
    }

    private Proxy proxy(URI server) {
        String url = config.getHttpsProxy();
        String host = String.valueOf(server.getHost());
        boolean direct = host.equals("localhost")
                || host.startsWith("127.")
                || (config.getNoProxy() != null
                        && Arrays.stream(config.getNoProxy()).anyMatch(name -> !name.isEmpty() && host.endsWith(name)));
        if (url == null || url.isEmpty() || direct) {
            return Proxy.NO_PROXY;
        }
        URI proxy = URI.create(url.contains("://") ? url : "http://" + url);
        return new Proxy(
                url.startsWith("socks") ? Proxy.Type.SOCKS : Proxy.Type.HTTP,
                InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort()));
    }
}
