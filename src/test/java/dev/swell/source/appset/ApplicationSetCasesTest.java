package dev.swell.source.appset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.repository.FoundApplication;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Swell's side of the cases that {@link ApplicationSetLab} gives to the real controller. */
class ApplicationSetCasesTest {
    static List<ApplicationSetCase> cases() {
        return ApplicationSetCase.all();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aSetGivesItsApplicationsOrAnError(ApplicationSetCase one, @TempDir Path folder) {
        ScannedRepository repository = one.read(folder);
        List<String> errors = repository.check(null).stream()
                .filter(Finding::error)
                .map(finding -> finding.message() + " " + finding.fix())
                .toList();
        if (one.fields().get("finds").isSet()) {
            assertThat(errors)
                    .singleElement()
                    .asString()
                    .contains(
                            "ApplicationSet " + one.name(),
                            one.fields().get("finds").text());
        } else {
            assertThat(errors).isEmpty();
            assertThat(repository.everyApplication().stream()
                            .map(FoundApplication::application)
                            .map(app -> (app.name().substring(one.name().length() + 1) + "="
                                            + app.annotations().get("said").text())
                                    .replaceFirst("=$", ""))
                            .sorted())
                    .containsExactlyElementsOf(one.fields().get("gives").texts());
        }
    }
}
