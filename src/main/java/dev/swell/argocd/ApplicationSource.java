package dev.swell.argocd;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One source of an Application, as a view of its tree. The tree is absent if the Application has no such source. */
public record ApplicationSource(Node node) {
    public static final ApplicationSource NONE = new ApplicationSource(Node.ABSENT);

    private static final Pattern PINNED = Pattern.compile("[0-9a-f]{7,40}|(.*[-/])?v?[0-9]+\\.[0-9]+.*|v[0-9]+");
    private static final Set<String> DEFAULT_BRANCHES = Set.of("", "HEAD", "main", "master");
    private static final String REPO_URL = "repoURL";
    private static final String REVISION = "targetRevision";

    /** A chart in a Helm repository or a registry. */
    public static ApplicationSource ofChart(String repoUrl, String chart, String version) {
        return new ApplicationSource(Mapping.of(REPO_URL, repoUrl, "chart", chart, REVISION, version));
    }

    /** A folder in a git repository. */
    public static ApplicationSource ofPath(String repoUrl, String path, String revision) {
        return new ApplicationSource(Mapping.of(REPO_URL, repoUrl, "path", path, REVISION, revision));
    }

    /** The sources of a spec, or of a record of one in the status. Argo CD ignores {@code source} beside a list. */
    public static List<ApplicationSource> listedIn(Node holder) {
        List<Node> several = holder.get("sources").items();
        if (several.isEmpty()) {
            return holder.get("source").isSet() ? List.of(new ApplicationSource(holder.get("source"))) : List.of();
        }
        List<ApplicationSource> sources = new ArrayList<>(several.size());
        several.forEach(source -> sources.add(new ApplicationSource(source)));
        return sources;
    }

    /** Whether a text, such as a template or its values, may spell out a source. */
    public static boolean mayBeIn(String text) {
        return text.contains(REPO_URL);
    }

    /** Whether some text, such as a patch that cannot be parsed, names the field of a source's revision. */
    public static boolean mentionsRevision(String text) {
        return text.contains(REVISION);
    }

    /** The revisions of these sources, comma-separated. */
    public static String revisions(List<ApplicationSource> sources) {
        return SwellMetadata.joined(sources, source -> source.targetRevision().text());
    }

    public Node repoUrl() {
        return node.get(REPO_URL);
    }

    public Node chart() {
        return node.get("chart");
    }

    public Node path() {
        return node.get("path");
    }

    /** The name that a repository has for what this source takes from it. */
    public String chartOrPath() {
        return chart().textOr(path().text());
    }

    public Node targetRevision() {
        return node.get(REVISION);
    }

    /** The name under which other sources find values files in this one. */
    public String ref() {
        return node.get("ref").text();
    }

    /** Whether it only lends files to other sources, and renders nothing. */
    public boolean isRefOnly() {
        return path().text().isEmpty() && !chart().truthy() && node.get("ref").truthy();
    }

    /** Whether it names a commit, or a tag that looks like a version, so that new commits do not reach it. */
    public boolean isPinned() {
        return !followsDefaultBranch()
                && PINNED.matcher(targetRevision().text()).matches();
    }

    /** Whether it names no revision, or the branch that pull requests usually go to. */
    public boolean followsDefaultBranch() {
        return DEFAULT_BRANCHES.contains(targetRevision().text());
    }

    public boolean isOci() {
        return repoUrl().text().startsWith("oci://");
    }

    public Node helm() {
        return node.get("helm");
    }

    public boolean skipsCrds() {
        return helm().get("skipCrds").truthy();
    }

    public Node kustomize() {
        return node.get("kustomize");
    }

    public Node directory() {
        return node.get("directory");
    }

    public boolean hasPlugin() {
        return node.get("plugin").isSet();
    }

    public boolean isRenderedBySwell() {
        return node.at("plugin", "name").text().equals(SwellMetadata.SWELL);
    }

    public PluginParameters pluginParameters() {
        return new PluginParameters(node.at("plugin", "parameters"));
    }

    /** A copy with one field set, or removed if the value is null. */
    public ApplicationSource with(String field, @Nullable Object value) {
        return new ApplicationSource(node.asMapping().with(field, value));
    }

    /** These options, for the repository, revision and chart or path of another source. */
    public ApplicationSource at(ApplicationSource other) {
        return with(REPO_URL, other.repoUrl())
                .with(REVISION, other.targetRevision())
                .with("chart", other.chart())
                .with("path", other.path());
    }

    public ApplicationSource withTargetRevision(String revision) {
        return with(REVISION, revision);
    }
}
