package dev.swell.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.testing.Await;
import dev.swell.testing.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Everything that the examples render, payloads included, against upstream's schemas on a real API server. */
class DryRunLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer().withCrds(upstreamCrds());

    @BeforeAll
    static void standIn() {
        lab.hub().apply(StandInCrds.GATEWAYS + StandInCrds.METALLB);
        Await.await(() -> assertThat(lab.hub().list("L2Advertisement")).isEmpty());
    }

    /** Every spec under {@code examples/}, and every example that is a fleet. */
    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("examples"))) {
            return files.filter(file -> file.getFileName().toString().matches("(.+\\.)?swell\\.yaml"))
                    .flatMap(spec -> {
                        Path example = spec.subpath(0, 2);
                        return Files.exists(example.resolve("swell.yaml")) ? Stream.of(spec) : Stream.of(example, spec);
                    })
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void passesAStrictServerSideDryRun(Path example) {
        List<JsonNode> objects = generate(example.toString());
        List<String> refusals = new ArrayList<>();
        int checked = objects.size();
        for (JsonNode object : objects) {
            refusals.addAll(refusals(List.of(object), "argocd"));
            for (JsonNode parameter : object.at("/spec/source/plugin/parameters")) {
                if (parameter.path("name").asText().equals("component")) {
                    List<JsonNode> payload = generate(
                            example.toString(),
                            "--component",
                            parameter.path("string").asText());
                    refusals.addAll(refusals(
                            payload, object.at("/spec/destination/namespace").asText()));
                    checked += payload.size();
                }
            }
        }

        System.out.println(
                example + ": " + checked + " objects, " + (checked - objects.size()) + " of them in payloads");
        assertThat(objects).isNotEmpty();
        assertThat(refusals).isEmpty();
    }

    @Test
    void theDryRunDoesRefuseAFieldThatTheSchemaLacks() {
        JsonNode issuer = generate("examples/aws-management", "--component", "cert-issuers")
                .get(0);
        issuer.withObject("/spec/acme").put("emial", "ops@acme.example");

        assertThat(refusals(List.of(issuer), "cert-manager"))
                .singleElement()
                .asString()
                .contains("emial");
    }

    private static List<JsonNode> generate(String... arguments) {
        return Text.documents(lab.swell(Stream.concat(Stream.of("generate"), Stream.of(arguments))
                        .toArray(String[]::new))
                .orThrow());
    }

    private static List<String> refusals(List<JsonNode> objects, String defaultNamespace) {
        List<String> refusals = new ArrayList<>();
        for (JsonNode object : objects) {
            ObjectNode metadata = object.withObject("/metadata");
            String namespace = metadata.path("namespace").asText(defaultNamespace);
            lab.hub().createNamespace(namespace);
            metadata.put("namespace", namespace);
            Kube.Answer answer = lab.hub().dryRun(object);
            if (!answer.ok()) {
                refusals.add(object.path("kind").asText() + " " + Kube.nameOf(object) + ": " + answer.message());
            }
        }
        return refusals;
    }

    private static String[] upstreamCrds() {
        try (Stream<Path> files = Files.list(Lab.crds())) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".yaml") && !name.equals("argo-cd.yaml"))
                    .map(name -> name.replace(".yaml", ""))
                    .toArray(String[]::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
