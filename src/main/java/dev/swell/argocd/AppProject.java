package dev.swell.argocd;

import dev.swell.io.files.Glob;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** What an AppProject certainly forbids, by Argo CD's own matching. A project with placeholders forbids nothing. */
public final class AppProject {
    public static final String KIND = "AppProject";

    private final Mapping node;
    private final Map<String, Glob> segmentGlobs = new HashMap<>();
    private final Map<String, Glob> crossingGlobs = new HashMap<>();
    private final boolean templated;

    public AppProject(Mapping node) {
        this.node = node;
        this.templated = Stream.of("sourceRepos", "destinations", "sourceNamespaces")
                .anyMatch(field -> Placeholders.in(node.at("spec", field).toString()));
    }

    public static boolean is(Node object) {
        return object.get("kind").text().equals(KIND)
                && object.get("apiVersion").text().startsWith("argoproj.io/");
    }

    public String name() {
        return node.at("metadata", "name").text();
    }

    public Mapping node() {
        return node;
    }

    public boolean forbidsRepository(String url) {
        String repository = normalized(url);
        boolean permitted = false;
        for (String written : node.at("spec", "sourceRepos").texts()) {
            boolean denies = written.startsWith("!");
            String pattern = normalized(written.substring(denies ? 1 : 0));
            boolean matches = (!denies && pattern.equals("*")) || inSegments(pattern, repository);
            if (denies && matches) {
                return !templated;
            }
            // A denial that does not match permits the repository.
            permitted |= denies || matches;
        }
        return !permitted && !templated;
    }

    /** Lower case, with no {@code .git}, and with both spellings of an SSH address alike. A closing slash counts. */
    private static String normalized(String url) {
        String text = url.strip().toLowerCase(Locale.ROOT);
        int at = text.indexOf('@');
        if (at >= 0 && text.indexOf(':') > at && text.lastIndexOf('/', at) < 0) {
            text = text.replaceFirst(":", "/");
        }
        text = text.endsWith(".git") ? text.substring(0, text.length() - ".git".length()) : text;
        return text.startsWith("ssh://") ? text.substring("ssh://".length()) : text;
    }

    /**
     * Argo CD matches both the name and the server of a cluster. An Application gives only one, so the other may be
     * anything, unless it is Argo CD's own cluster by its usual name.
     */
    public boolean forbidsDestination(Destination destination, String namespace) {
        String name = destination.name();
        String server = name.equals(Destination.IN_CLUSTER) ? Destination.IN_CLUSTER_SERVER : destination.server();
        server = server.endsWith("/") ? server.substring(0, server.length() - 1) : server;
        boolean mayBePermitted = false;
        for (Node item : node.at("spec", "destinations").items()) {
            Destination allowed = new Destination(item);
            boolean byName = name.isEmpty() ? mayName(allowed.name(), server) : negatable(allowed.name(), name);
            boolean byServer = server.isEmpty() ? !allowed.server().isEmpty() : negatable(allowed.server(), server);
            boolean byNamespace = negatable(allowed.namespace(), namespace);
            if ((byName || byServer) && byNamespace) {
                mayBePermitted = true;
            } else if ((!byName && allowed.name().startsWith("!"))
                    || (!byServer && allowed.server().startsWith("!") && byNamespace)
                    || (!byNamespace
                            && allowed.namespace().startsWith("!")
                            && byServer
                            && (!server.isEmpty() || allowed.server().equals("*")))) {
                return !templated;
            }
        }
        return !mayBePermitted && !templated;
    }

    private static boolean mayName(String pattern, String server) {
        return !pattern.isEmpty()
                && (!pattern.equals(Destination.IN_CLUSTER) || server.startsWith(Destination.IN_CLUSTER_SERVER));
    }

    /** Without a whitelist a project permits every namespaced kind, and no cluster-scoped one. */
    public boolean forbidsKind(String group, String kind, String name, boolean namespaced) {
        String prefix = namespaced ? "namespaceResource" : "clusterResource";
        Node whitelist = node.at("spec", prefix + "Whitelist");
        boolean listed = (namespaced && !whitelist.isSet()) || lists(whitelist, group, kind, name);
        return !listed || lists(node.at("spec", prefix + "Blacklist"), group, kind, name);
    }

    private boolean lists(Node list, String group, String kind, String name) {
        for (Node item : list.items()) {
            if (inSegments(item.get("kind").text(), kind)
                    && inSegments(item.get("group").text(), group)
                    && inSegments(item.get("name").textOr("*"), name)) {
                return true;
            }
        }
        return false;
    }

    /** For an Application outside Argo CD's own namespace. A pattern between slashes is a regular expression. */
    public boolean forbidsApplicationsIn(String namespace) {
        for (String pattern : node.at("spec", "sourceNamespaces").texts()) {
            boolean regex = pattern.length() > 1 && pattern.startsWith("/") && pattern.endsWith("/");
            if (regex ? mayFind(pattern.substring(1, pattern.length() - 1), namespace) : crossing(pattern, namespace)) {
                return false;
            }
        }
        return !templated;
    }

    /** Argo CD's dialect has expressions that Java's lacks. */
    private static boolean mayFind(String regex, String text) {
        try {
            return Pattern.compile(regex).matcher(text).find();
        } catch (PatternSyntaxException otherDialect) {
            return true;
        }
    }

    private boolean negatable(String pattern, String text) {
        return pattern.startsWith("!") ? !crossing(pattern.substring(1), text) : crossing(pattern, text);
    }

    private boolean crossing(String pattern, String text) {
        return pattern.equals("*")
                || crossingGlobs.computeIfAbsent(pattern, Glob::crossing).matches(text);
    }

    private boolean inSegments(String pattern, String text) {
        return segmentGlobs.computeIfAbsent(pattern, Glob::bySegment).matches(text);
    }
}
