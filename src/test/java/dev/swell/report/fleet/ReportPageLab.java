package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.lab.ResidentSwell;
import dev.swell.testing.Browser;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report's page in a real Chromium. */
class ReportPageLab {
    private static final String VISIBLE =
            "return [...document.querySelectorAll('%s')].filter(cell => cell.checkVisibility()).map(cell => cell.firstChild.textContent)";
    private static final String HOSTILE = "</td><script>document.title = 1</script>\"><img src=x>";

    @Test
    void theMatrixIsFilteredWithTheKeyboard(@TempDir Path root, @TempDir Path folder) throws IOException {
        Fleet fleet = ReportTest.twoStagesIn(root);
        fleet.cluster("odd", "", "dev", "stage: '" + HOSTILE + "'");
        String page = Output.of(new ProcessBuilder(
                        String.valueOf(ResidentSwell.command()), "report", root.toString(), "--format", "html"))
                .orThrow();
        try (Browser browser = new Browser(folder)) {
            browser.open(Text.write(folder.resolve("report.html"), page));
            Supplier<String> shown =
                    () -> browser.script(VISIBLE.formatted("tbody th")).texts() + " "
                            + browser.script(VISIBLE.formatted("thead th")).texts();
            assertThat(shown.get())
                    .isEqualTo("[odd, dev-a, prod-a, prod-b] [Cluster, cert-manager, kubernetes, own, reloader]");
            assertThat(browser.script("return document.querySelector('tbody small').textContent")
                            .text())
                    .isEqualTo(HOSTILE);

            browser.press(Browser.TAB);
            browser.press("ghsa-8rvj prod-b".split(""));
            assertThat(shown.get()).isEqualTo("[prod-b] [Cluster, cert-manager]");
            assertThat(browser.script("return document.querySelector('output').value")
                            .text())
                    .isEqualTo("1 of 4 clusters");

            browser.press(Browser.ESCAPE, Browser.TAB, Browser.DOWN, Browser.DOWN);
            assertThat(shown.get()).startsWith("[dev-a] [Cluster, cert-manager, kubernetes");

            browser.press(Browser.DOWN, Browser.TAB, Browser.DOWN, Browser.DOWN);
            assertThat(shown.get()).isEqualTo("[prod-a, prod-b] [Cluster, cert-manager]");
            assertThat(browser.script("return performance.getEntriesByType('resource')")
                            .items())
                    .isEmpty();
            assertThat(browser.console()).isEmpty();
        }
    }
}
