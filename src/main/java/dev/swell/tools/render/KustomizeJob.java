package dev.swell.tools.render;

import dev.swell.io.files.ScratchFolder;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.source.manifests.ChartDependency;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SecretValues;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.Program;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A kustomization with one source's options. */
final class KustomizeJob implements RenderJob {
    /** The folder of the copy that holds the source's own repository. */
    static final String OWN = "repository";

    private final RenderTools tools;
    private final RenderRequest request;
    private final RenderedSource read;
    private final StandIns standIns;
    private final KustomizeStage stage;
    private final String folder;
    private final List<List<String>> edits = new ArrayList<>();
    private final String digest;

    KustomizeJob(RenderTools tools, RenderRequest request, RenderedSource read, SourceFolder source) {
        this.tools = tools;
        this.request = request;
        this.read = read;
        this.standIns = new StandIns(request);
        this.stage = new KustomizeStage(tools.fetcher());
        Node options = request.source().kustomize();
        List<Node> components = options.get("components").items().stream()
                .filter(name -> !options.get("ignoreMissingComponents").truthy()
                        || Files.exists(source.repository().resolve(source.path(), name.text(), name.position())))
                .toList();
        List<Node> patches = Json.read(
                        standIns.hide(Json.write(Node.of(options.get("patches").items()))), "patches")
                .items();
        this.folder = stage.add(
                source,
                written -> appended(appended(written, "patches", patches), "components", components),
                WrittenPlaces.of(request));
        readEdits(options);
        Sha256 all = new Sha256().add(ChartFiles.of(stage.files()).digest()).add(folder);
        edits.forEach(all::add);
        this.digest = all.hex();
    }

    private static Mapping appended(Mapping kustomization, String key, List<Node> items) {
        List<Node> written = kustomization.get(key).items();
        List<Node> added = items.stream()
                .filter(item -> item instanceof Mapping || !written.contains(item))
                .toList();
        return added.isEmpty()
                ? kustomization
                : kustomization.with(
                        key, Stream.concat(written.stream(), added.stream()).toList());
    }

    /** The {@code kustomize edit} commands that Argo CD runs, in its order. */
    private void readEdits(Node options) {
        edit(List.of("set", "nameprefix"), Stream.of(options.get("namePrefix").text()));
        edit(List.of("set", "namesuffix"), Stream.of(options.get("nameSuffix").text()));
        edit(List.of("set", "image"), options.get("images").texts().stream().map(standIns::expand));
        edit(
                List.of("set", "replicas"),
                options.get("replicas").items().stream()
                        .map(item -> item.get("name").text() + "="
                                + item.get("count").text()));
        List<String> label = new ArrayList<>(List.of("add", "label"));
        flag(label, options.get("forceCommonLabels"), "--force");
        flag(label, options.get("labelWithoutSelector"), "--without-selector");
        flag(label, options.get("labelIncludeTemplates"), "--include-templates");
        edit(label, pairs(options.get("commonLabels"), true));
        List<String> annotation = new ArrayList<>(List.of("add", "annotation"));
        flag(annotation, options.get("forceCommonAnnotations"), "--force");
        edit(
                annotation,
                pairs(
                        options.get("commonAnnotations"),
                        options.get("commonAnnotationsEnvsubst").truthy()));
        edit(List.of("set", "namespace"), Stream.of(options.get("namespace").text()));
    }

    private static void flag(List<String> command, Node option, String flag) {
        if (option.truthy()) {
            command.add(flag);
        }
    }

    private Stream<String> pairs(Node mapping, boolean expands) {
        return mapping.entries().entrySet().stream()
                .map(pair -> pair.getKey() + ":"
                        + (expands
                                ? standIns.expand(pair.getValue().text())
                                : pair.getValue().text()));
    }

    private void edit(List<String> command, Stream<String> given) {
        List<String> texts =
                given.filter(text -> !text.isEmpty()).map(standIns::hide).toList();
        if (!texts.isEmpty()) {
            edits.add(Stream.of(List.of("edit"), command, List.of("--"), texts)
                    .flatMap(List::stream)
                    .toList());
        }
    }

    @Override
    public String digest() {
        return digest;
    }

    @Override
    public RenderedSource render(Capabilities cluster, boolean probes) {
        List<ChartText> charts = stage.charts().stream().map(tools::text).toList();
        List<String> build = new ArrayList<>(List.of("build"));
        Node options = request.source().kustomize();
        if (!charts.isEmpty()) {
            Version kubernetes = Objects.requireNonNullElse(
                    cluster.kubernetes(), tools.builtIn().releases().get(0));
            Set<String> apis = new TreeSet<>(options.get("apiVersions").texts());
            if (apis.isEmpty()) {
                charts.forEach(chart ->
                        apis.addAll(chart.askedOf(tools.builtIn(), kubernetes, cluster.anyWave(), group -> false)));
            }
            build.add("--enable-helm");
            build.add("--helm-kube-version="
                    + options.get("kubeVersion")
                            .textOr(kubernetes.major() + "." + kubernetes.minor() + "." + kubernetes.patch()));
            apis.forEach(api -> build.add("--helm-api-versions=" + api));
        }
        ProgramOutput output = tools.outputs()
                .get(
                        charts.isEmpty() ? List.of(Program.KUSTOMIZE) : List.of(Program.KUSTOMIZE, Program.HELM),
                        new Sha256().add(digest).add(build).hex(),
                        (scratch, runner) -> run(scratch, runner, build, charts));
        SecretValues secrets = SecretValues.in(Stream.concat(
                        read.charts().stream().map(ChartDependency::values),
                        read.objects().stream()
                                .filter(object -> object.get("kind").text().equals("Secret"))
                                .map(object ->
                                        Mapping.of("secret", List.of(object.get("data"), object.get("stringData")))))
                .toList());
        if (!output.ok()) {
            // A chart may have failed for want of an API or a version that the cluster has.
            boolean doubt = standIns.used()
                    || charts.stream().anyMatch(chart -> chart.apis().stream()
                            .anyMatch(api ->
                                    api.group().contains(".") && output.error().contains(api.group())))
                    || (cluster.kubernetes() == null && output.error().contains("kubeVersion"));
            RenderReport.RenderOutcome outcome = output.stopped()
                    ? RenderReport.RenderOutcome.UNAVAILABLE
                    : doubt ? RenderReport.RenderOutcome.IN_DOUBT : RenderReport.RenderOutcome.FAILED;
            String words = secrets.redact(output.error().replace(OWN + "/", "")).replaceAll("\\s*\\R\\s*", " ");
            return read.with(RenderReport.of(outcome, new Problem(WrittenPlaces.of(request), words)));
        }
        return RenderedObjects.of(
                RenderedSource.SourceType.KUSTOMIZE,
                request,
                read,
                output,
                standIns,
                new RenderReport(
                        RenderReport.RenderOutcome.RENDERED, null, RenderReport.OpenedChart.NONE, List.of(), secrets));
    }

    private ProgramOutput run(ScratchFolder scratch, ProcessRunner runner, List<String> build, List<ChartText> charts) {
        stage.files().forEach(scratch::write);
        Path top = scratch.path().resolve(folder);
        for (List<String> edit : edits) {
            ProcessRunner.Finished edited = runner.run(Program.KUSTOMIZE, top, edit);
            if (!edited.ok()) {
                return ProgramOutput.of(edited, scratch.path());
            }
        }
        return VaryingFields.run(
                runner,
                charts.stream().anyMatch(ChartText::varies),
                charts.stream().anyMatch(ChartText::readsClock),
                each -> ProgramOutput.of(each.run(Program.KUSTOMIZE, top, build), scratch.path()));
    }
}
