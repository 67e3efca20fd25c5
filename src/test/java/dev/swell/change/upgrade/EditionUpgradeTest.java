package dev.swell.change.upgrade;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.change.diff.PlanDiff;
import dev.swell.cluster.plan.Plan;
import dev.swell.io.yaml.Json;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditionUpgradeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"akuity", "aws-management", "aws-workload", "capa-eks"})
    void everyChartKeepsItsVersionAndASecondRunChangesNothing(String example) {
        String text = Text.read(Path.of("examples", example, "swell.yaml"));
        Path spec = Specs.file(folder.resolve("swell.yaml"), text);
        Plan before = Specs.plan(spec);

        assertThat(run("upgrade", spec, "--edition", 2).out()).contains("--write applies it");
        assertThat(spec).hasContent(text);
        Specs.Result written = run("upgrade", spec, "--edition", 2, "--write");

        assertThat(written.code()).as(written.out() + written.err()).isZero();
        Plan after = Specs.plan(spec);
        assertThat(Text.read(spec)).contains("  edition: 2\n");
        assertThat(before.parts()).isNotEmpty().allSatisfy(part -> assertThat(
                        Specs.part(after, part.name()).version())
                .isEqualTo(part.version()));
        assertThat(run("upgrade", spec, "--edition", 2, "--write").out()).contains("nothing to change");
    }

    @Test
    void thePlanShowsWhatChangesAndWhatToKnow() {
        Path spec = Specs.write(folder, Specs.AWS);

        assertThat(run("upgrade", spec, "--edition", 2).out())
                .contains(
                        "spec.edition: 1 → 2",
                        "+ shared-gateway",
                        "network_policy",
                        "Before you merge",
                        "runners lose Docker")
                .doesNotContain("- ingress-nginx", "swell.dev/edition");
        assertThat(Json.read(run("upgrade", spec, "--edition", 2, "-o", "json").out(), "stdout")
                        .get("notes")
                        .items())
                .isNotEmpty();
    }

    @Test
    void aPinGoesUnderTheNameThatTheSpecUses() {
        Path spec = Specs.write(folder, "components:\n  external-secrets: {values: {replicaCount: 2}} # mine\n");
        run("upgrade", spec, "--edition", 2, "--write");
        assertThat(Text.read(spec)).contains("external-secrets: {values: {replicaCount: 2}, version: 2.8.0} # mine");
    }

    @Test
    void aStageMovesAlone() {
        Path dev = Specs.write(folder.resolve("dev"), "stage: dev\n");
        Path prod = Specs.file(
                folder.resolve("prod/swell.yaml"), Specs.text("stage: prod\n").replace("name: acme", "name: prod"));

        assertThat(run("upgrade", folder, "--edition", 2, "--stage", "dev", "--write")
                        .code())
                .isZero();
        assertThat(Text.read(dev)).contains("edition: 2");
        assertThat(Text.read(prod)).doesNotContain("edition");
    }

    @Test
    void aRefusedMoveWritesNothing() {
        Path spec = Specs.write(folder, Specs.AWS + "components: {envoy-gateway: false}\n");
        Specs.Result result = run("upgrade", spec, "--edition", 2, "--write");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("shared-gateway needs envoy-gateway");
        assertThat(Text.read(spec)).doesNotContain("edition");
    }

    @Test
    void theGatewayCanBeDeclinedBeforeTheMove() {
        Path spec = Specs.write(
                folder,
                Specs.AWS + "components: {envoy-gateway: false, envoy-gateway-crds: false, shared-gateway: false}\n");
        Specs.Result result = run("upgrade", spec, "--edition", 2, "--write");

        assertThat(result.code()).as(result.out() + result.err()).isZero();
        assertThat(run("generate", spec).out())
                .contains("ingressClassName: nginx")
                .doesNotContain("HTTPRoute");
    }

    @ParameterizedTest
    @CsvSource({"1, --write, revert the commit", "3, --write, there is no edition 3", "2, --latest, takes no other goal"
    })
    void whatCannotBeDoneIsAMistake(int edition, String flag, String message) {
        Specs.Result result = run("upgrade", Specs.write(folder, "edition: 2\n"), "--edition", edition, flag);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    /** The blocks of docs/gateway.md are the {@code components} of one commit after another. */
    @Test
    void theGuideOffIngressNginxPassesStepByStepAndNoFaster() {
        List<String> blocks = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(Text.read(Path.of("docs/gateway.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        String ingress =
                "{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: shop}, spec: {ingressClassName: nginx}}";
        Plan both = step("both", ingress, blocks.get(0));
        Plan routed = step("routed", ingress + "\n---\n" + blocks.get(1), blocks.get(0));
        Plan moved = step("moved", blocks.get(1), blocks.get(2));
        Plan done = step("done", blocks.get(1), blocks.get(3));

        assertThat(List.of(PlanDiff.of(both, routed), PlanDiff.of(routed, moved), PlanDiff.of(moved, done)))
                .allSatisfy(diff ->
                        assertThat(diff.findings()).noneMatch(f -> f.error() || f.rule() == RuleId.MISSING_CLASS));
        assertThat(Specs.part(both, "atlantis").application().toString()).contains("nginx");
        assertThat(done.parts())
                .noneMatch(part -> (part.application() + "" + part.objects()).contains("ingressClassName"));
        assertThat(PlanDiff.of(both, step("hasty", ingress, blocks.get(3))).findings())
                .filteredOn(Finding::error)
                .singleElement()
                .matches(finding -> finding.rule() == RuleId.MISSING_CLASS);
    }

    private Plan step(String name, String shop, String components) {
        Specs.file(folder.resolve(name + "/shop/all.yaml"), shop);
        return Specs.plan(Specs.write(folder.resolve(name), "edition: 2\n" + Specs.AWS + components));
    }
}
