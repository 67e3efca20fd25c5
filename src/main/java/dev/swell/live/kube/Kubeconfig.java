package dev.swell.live.kube;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import io.fabric8.kubernetes.client.Config;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the cluster as kubectl does: $KUBECONFIG, then ~/.kube/config, then the pod's service account. */
public final class Kubeconfig {
    private static final Set<String> FILE_KEYS =
            Set.of("certificate-authority", "client-certificate", "client-key", "tokenFile");

    private final List<Path> files;
    private final Map<String, Node> contexts = new LinkedHashMap<>();
    private final Map<String, Node> clusters = new LinkedHashMap<>();
    private final Map<String, Node> users = new LinkedHashMap<>();

    /** The file that defines each user, beside which a credential plugin is looked for. */
    private final Map<String, Path> userFiles = new LinkedHashMap<>();

    private String currentContext = "";

    /** The first file to set a thing wins. */
    private Kubeconfig(List<Path> files) {
        this.files = files;
        for (Path file : files) {
            Node tree = withAbsolutePaths(
                    Yaml.read(file, Limits.MANIFESTS).stream().findFirst().orElse(Node.ABSENT), file.toAbsolutePath());
            currentContext =
                    currentContext.isEmpty() ? tree.get("current-context").text() : currentContext;
            addByName(tree, "context", contexts);
            addByName(tree, "cluster", clusters);
            addByName(tree, "user", users);
            users.keySet().forEach(name -> userFiles.putIfAbsent(name, file));
        }
    }

    /** With a file or a context in place of the usual ones, where they are not null. */
    public static Config load(@Nullable Path named, @Nullable String context) {
        Config config = new Kubeconfig(named != null ? List.of(named) : usualFiles()).config(context, named != null);
        // As in kubectl, $HTTPS_PROXY is not for this machine.
        if (String.valueOf(config.getMasterUrl()).matches("https?://(localhost|127(\\.[0-9]+){3})([:/].*)?")) {
            config.setHttpProxy(null);
            config.setHttpsProxy(null);
        }
        return config;
    }

    private static List<Path> usualFiles() {
        String listed = System.getenv("KUBECONFIG");
        return (listed == null || listed.isEmpty()
                        ? Stream.of(Path.of(System.getProperty("user.home"), ".kube", "config"))
                        : Arrays.stream(listed.split(File.pathSeparator)).map(Path::of))
                .filter(Files::isRegularFile)
                .toList();
    }

    private Config config(@Nullable String wanted, boolean named) {
        String contextName = wanted != null ? wanted : currentContext;
        Node context = contexts.getOrDefault(contextName, Node.ABSENT);
        String userName = context.get("user").text();
        Node user = users.getOrDefault(userName, Node.ABSENT);
        boolean ownCredentials =
                user.get("exec").isSet() || user.get("tokenFile").truthy();
        Config config = named || ownCredentials || files.stream().anyMatch(Kubeconfig::isFlowStyle)
                ? merged(contextName, userName, user)
                : Config.autoConfigure(wanted);
        if (user.get("tokenFile").truthy()) {
            config.setOauthTokenProvider(new TokenFile(
                    Path.of(user.get("tokenFile").text()), user.get("token").text()));
        } else if (user.get("exec").isSet()
                && Stream.of("token", "username", "client-certificate", "client-certificate-data")
                        .noneMatch(key -> user.get(key).truthy())) {
            new ExecCredentials(
                            user.get("exec"),
                            userFiles.getOrDefault(userName, Path.of("")),
                            clusters.getOrDefault(context.get("cluster").text(), Node.ABSENT))
                    .addTo(config);
        }
        if (user.get("as").truthy()) {
            config.setImpersonateUsername(user.get("as").text());
            config.setImpersonateGroups(user.get("as-groups").texts().toArray(String[]::new));
        }
        return config;
    }

    /** Without {@code exec}, which fabric8 would run. */
    private Config merged(String contextName, String userName, Node user) {
        Config config = Config.fromKubeconfig(Json.write(Mapping.of(
                "current-context",
                contextName,
                "contexts",
                asList(contexts, "context"),
                "clusters",
                asList(clusters, "cluster"),
                "users",
                asList(Map.of(userName, user.asMapping().with("exec", Node.ABSENT)), "user"))));
        config.setAutoConfigure(false);
        return config;
    }

    /** fabric8 takes whatever starts with a brace for JSON, where kubectl reads YAML. */
    private static boolean isFlowStyle(Path file) {
        return TextFile.read(file, Limits.MANIFESTS).matches("(?s)\\s*\\{\\s*[^\"\\s].*");
    }

    private static void addByName(Node tree, String kind, Map<String, Node> into) {
        tree.get(kind + "s")
                .items()
                .forEach(item -> into.putIfAbsent(item.get("name").text(), item.get(kind)));
    }

    private static List<Mapping> asList(Map<String, Node> byName, String kind) {
        List<Mapping> list = new ArrayList<>();
        byName.forEach((name, value) -> list.add(Mapping.of("name", name, kind, value)));
        return list;
    }

    private static Node withAbsolutePaths(Node node, Path file) {
        if (!(node instanceof Mapping mapping)) {
            return node.items().isEmpty()
                    ? node
                    : Node.of(node.items().stream()
                            .map(item -> withAbsolutePaths(item, file))
                            .toList());
        }
        return mapping.mapped((key, value) -> FILE_KEYS.contains(key) && value.truthy()
                ? Node.of(file.resolveSibling(value.text()).toString())
                : withAbsolutePaths(value, file));
    }
}
