package dev.swell.live.kube;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import io.fabric8.kubernetes.client.Config;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the cluster as kubectl does: $KUBECONFIG, then ~/.kube/config, then the pod's service account. */
@Singleton
public final class Kubeconfig {
    private static final Set<String> FILES = Set.of("certificate-authority", "client-certificate", "client-key");

    @Produces
    @Singleton
    Config config() {
        return load(null, null);
    }

    /** With a file or a context in place of the usual ones. */
    public static Config load(@Nullable Path named, @Nullable String context) {
        Path home = Path.of(System.getProperty("user.home"), ".kube", "config");
        Path file = named != null
                ? named
                : Path.of(Objects.requireNonNullElse(System.getenv("KUBECONFIG"), home.toString()));
        Config config = named != null || (Files.isRegularFile(file) && isFlowStyle(file))
                ? read(file, context)
                : Config.autoConfigure(context);
        // Each caller has its own deadline, and retries if that makes sense.
        config.setRequestRetryBackoffLimit(0);
        return config;
    }

    /** fabric8 takes whatever starts with a brace for JSON, where kubectl reads YAML. */
    private static boolean isFlowStyle(Path file) {
        return TextFile.read(file, Limits.SPEC).matches("(?s)\\s*\\{\\s*[^\"\\s].*");
    }

    public static Config read(Path file, @Nullable String context) {
        Mapping tree = Yaml.read(file, Limits.MANIFESTS).stream()
                .findFirst()
                .orElse(Node.ABSENT)
                .asMapping();
        Config config = Config.fromKubeconfig(Json.write(
                located(context == null ? tree : tree.with("current-context", context), file.toAbsolutePath())));
        config.setAutoConfigure(false);
        return config;
    }

    /** With the files that it names made absolute. */
    private static Node located(Node node, Path file) {
        if (!(node instanceof Mapping)) {
            return node.items().isEmpty()
                    ? node
                    : Node.of(node.items().stream()
                            .map(item -> located(item, file))
                            .toList());
        }
        Mapping.Builder result = Mapping.builder();
        node.entries()
                .forEach((key, value) -> result.put(
                        key,
                        FILES.contains(key) ? file.resolveSibling(value.text()).toString() : located(value, file)));
        return result.build();
    }
}
