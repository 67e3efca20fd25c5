package dev.swell.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each health script is written once, in the catalog. Helm values and an operator's resource cannot include a file, so
 * {@code -Dgolden=update} writes the script into the install files, and this test fails until that is done.
 */
class HealthCheckFilesTest {
    private static final Pattern SCRIPT = Pattern.compile("(?m)^( +)-- Health of .*\n(\\1.*\n)*");

    @ParameterizedTest
    @CsvSource({
        "application-health.lua, plugin/argocd-cm.yaml",
        "application-health.lua, manifests/helm/argo-cd-values.yaml",
        "application-health.lua, manifests/operator/argocd.yaml",
        "workspace-health.lua, plugin/workspace-health.yaml"
    })
    void anInstallFileHoldsTheCatalogsScript(String script, Path file) {
        Matcher block = SCRIPT.matcher(Text.read(file));
        assertThat(block.find()).isTrue();
        String source = Text.read(Path.of("src/main/resources/catalog/files", script));
        String wanted = block.replaceFirst(
                Matcher.quoteReplacement(source.indent(block.group(1).length())));
        if ("update".equals(System.getProperty("golden"))) {
            Text.write(file, wanted);
        }

        assertThat(Text.read(file)).isEqualTo(wanted);
    }
}
