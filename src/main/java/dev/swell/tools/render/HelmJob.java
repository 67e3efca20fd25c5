package dev.swell.tools.render;

import dev.swell.catalog.Api;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.source.manifests.IdleValue;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SecretValues;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A chart with one source's values. */
final class HelmJob implements RenderJob {
    private final RenderTools tools;
    private final RenderRequest request;
    private final RenderedSource read;
    private final Supplier<ChartFiles> chart;
    private final String chartId;
    private final StandIns standIns;
    private final HelmArguments arguments;

    /** One try at a render. */
    private record Attempt(HelmTemplate template, ProgramOutput output) {}

    /** @param chartId tells charts apart without fetching one */
    HelmJob(
            RenderTools tools,
            RenderRequest request,
            RenderedSource read,
            Supplier<ChartFiles> chart,
            String chartId,
            ValuesLocator files) {
        this.tools = tools;
        this.request = request;
        this.read = read;
        this.chart = chart;
        this.chartId = chartId;
        this.standIns = new StandIns(request);
        this.arguments = HelmArguments.of(request, files, standIns);
    }

    @Override
    public String digest() {
        return new Sha256().add(chartId).add(arguments.digest()).hex();
    }

    @Override
    public RenderedSource render(Capabilities cluster, boolean probes) {
        Attempt attempt = attempt(cluster);
        ChartText text = attempt.template().text();
        Mapping values = ownDefaults(text).mergeKeepingNulls(arguments.merged());
        SecretValues secrets =
                SecretValues.in(List.of(values, request.folder() == null ? Mapping.EMPTY : text.defaults()));
        RenderReport.OpenedChart opened = new RenderReport.OpenedChart(
                text.metadata().get("name").text(),
                text.metadata().get("version").text(),
                attempt.template().chart().digest(),
                request.source().helm().get("kubeVersion").truthy()
                        ? ""
                        : text.metadata().get("kubeVersion").text());
        ProgramOutput output = attempt.output();
        if (!output.ok()) {
            Problem problem = new HelmFailure(request, values, output.error()).problem(secrets, arguments.values());
            RenderReport.RenderOutcome outcome = output.stopped()
                    ? RenderReport.RenderOutcome.UNAVAILABLE
                    : standIns.used() || rendersWithEveryApi(attempt.template())
                            ? RenderReport.RenderOutcome.IN_DOUBT
                            : RenderReport.RenderOutcome.FAILED;
            return read.with(new RenderReport(outcome, problem, opened, List.of(), secrets));
        }
        List<IdleValue> idle = probes && !standIns.used() && values.truthy()
                ? new ValueProbe(tools.outputs(), attempt.template(), output, values, this::isUsers)
                        .idleValues(defaults(text))
                : List.of();
        return RenderedObjects.of(
                RenderedSource.SourceType.CHART,
                request,
                read,
                output,
                standIns,
                new RenderReport(RenderReport.RenderOutcome.RENDERED, null, opened, idle, secrets));
    }

    @Override
    public boolean hasEffect(Capabilities cluster, List<String> value) {
        Attempt attempt = attempt(cluster);
        Mapping values = ownDefaults(attempt.template().text()).mergeKeepingNulls(arguments.merged());
        return attempt.output().ok()
                && new ValueProbe(tools.outputs(), attempt.template(), attempt.output(), values, this::isUsers)
                        .hasEffect(value);
    }

    /** In a spec the catalog adds values, which the user cannot mend. */
    private boolean isUsers(Position at) {
        return !request.application().swell().isManaged() || (at.known() && Files.isRegularFile(Path.of(at.file())));
    }

    /** What an umbrella chart in the checkout gives its dependencies is the user's, as an Application's values are. */
    private Mapping ownDefaults(ChartText text) {
        Path folder = request.folder();
        if (folder == null
                || !text.dependencyDefaults().truthy()
                || !Files.isRegularFile(folder.resolve("values.yaml"))) {
            return Mapping.EMPTY;
        }
        return Node.of(new ManifestReader().mapping(folder.resolve("values.yaml")))
                .asMapping()
                .mapped((key, value) ->
                        text.dependencyDefaults().get(key).isPresent() && !key.equals("global") ? value : Node.ABSENT);
    }

    private Mapping defaults(ChartText text) {
        Mapping defaults = text.defaults();
        for (String key : ownDefaults(text).keys()) {
            defaults = defaults.with(key, text.dependencyDefaults().get(key));
        }
        // Helm itself reads the keys that switch a dependency on, and a global value is often meant for other charts.
        for (Node dependency : chart.get().dependencies()) {
            for (String condition : dependency.get("condition").text().split(",")) {
                List<String> path = List.of(condition.strip().split("\\."));
                defaults = defaults.at(path).isPresent() ? defaults : defaults.with(path, true);
            }
        }
        return defaults.with("global", Mapping.EMPTY);
    }

    /** A render that fails is tried again under whatever else the cluster may be, and the rules judge what that needs. */
    private Attempt attempt(Capabilities cluster) {
        ChartFiles files = chart.get();
        ChartText text = tools.text(files);
        List<Version> versions = kubernetesVersions(cluster, text);
        Attempt first = attempt(files, text, versions.get(0), cluster.earlier());
        if (first.output().ok() || first.output().stopped()) {
            return first;
        }
        Set<Api> named = new HashSet<>(cluster.anyWave());
        text.apis().stream()
                .filter(api -> !api.group().isEmpty() && first.output().error().contains(api.group()))
                .forEach(named::add);
        return versions.stream()
                .map(version -> attempt(files, text, version, named))
                .filter(other -> other.output().ok())
                .findFirst()
                .orElse(first);
    }

    private Attempt attempt(ChartFiles files, ChartText text, Version kubernetes, Set<Api> provided) {
        Node helm = request.source().helm();
        Set<String> apis = new TreeSet<>(helm.get("apiVersions").texts());
        if (apis.isEmpty()) {
            apis.addAll(text.askedOf(tools.builtIn(), kubernetes, provided, arguments::mentions));
        }
        boolean asks = text.mentions("Capabilities")
                || arguments.mentions("Capabilities")
                || text.metadata().get("kubeVersion").truthy();
        String version = helm.get("kubeVersion")
                .textOr(asks ? kubernetes.major() + "." + kubernetes.minor() + "." + kubernetes.patch() : "");
        HelmTemplate template = new HelmTemplate(files, text, arguments, version, List.copyOf(apis));
        return new Attempt(template, template.output(tools.outputs()));
    }

    /**
     * The cluster's version. If that is unknown or the chart refuses it, which a rule reports, then the newest and the
     * oldest that the chart takes.
     */
    private List<Version> kubernetesVersions(Capabilities cluster, ChartText text) {
        Range range = Objects.requireNonNullElse(
                Range.tryParse(text.metadata().get("kubeVersion").textOr("*")), Range.ANY);
        Version given = cluster.kubernetes();
        if (given != null && range.covers(given)) {
            return List.of(given);
        }
        List<Version> taken = Stream.concat(tools.builtIn().releases().stream(), range.edge().stream())
                .filter(range::covers)
                .toList();
        if (taken.isEmpty()) {
            return List.of(given != null ? given : tools.builtIn().releases().get(0));
        }
        List<Version> known = taken.size() > 1 ? taken.subList(0, taken.size() - 1) : taken;
        return Stream.concat(
                        taken.stream().filter(version -> given != null && version.sameLine(given)),
                        Stream.of(known.get(0), known.get(known.size() - 1)))
                .distinct()
                .toList();
    }

    /** Then the failure may only be for want of an API that the cluster has by other means. */
    private boolean rendersWithEveryApi(HelmTemplate failed) {
        Set<String> apis = new TreeSet<>(failed.apiVersions());
        failed.text().apis().stream()
                .filter(api -> !tools.builtIn().hasGroup(api.group()))
                .forEach(api -> apis.add(ChartText.flagOf(api)));
        return !request.source().helm().get("apiVersions").truthy()
                && new HelmTemplate(failed.chart(), failed.text(), arguments, failed.kubernetes(), List.copyOf(apis))
                        .output(tools.outputs())
                        .ok();
    }
}
