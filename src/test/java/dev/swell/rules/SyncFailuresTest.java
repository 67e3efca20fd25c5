package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.change.diff.RepositoryDiff;
import dev.swell.repository.ScannedRepository;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Swell's side of the cases that {@link SyncFailuresLab} gives to the real Argo CD. */
class SyncFailuresTest {
    @TempDir
    Path folder;

    static Stream<SyncFailure> cases() {
        return SyncFailure.all().stream().flatMap(one -> Stream.concat(Stream.of(one), one.mended()));
    }

    private ScannedRepository checkout(String name, SyncFailure state) {
        Repo repo = new Repo(folder.resolve(name))
                .file(".git/config", "url = " + state.repository())
                .file("root.yaml", state.parent());
        state.files().forEach(repo::file);
        return repo.read();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theFaultIsFoundAndItsRepairIsSilent(SyncFailure state) {
        ScannedRepository next = checkout("next", state);
        List<Finding> findings = state.isChange()
                ? RepositoryDiff.of(next.catalog(), checkout("old", state.before()), next, null, Set.of())
                        .all()
                : next.check(null);
        List<String> said = findings.stream()
                .map(finding -> finding.severity() + "[" + finding.rule().id() + "] " + finding.message())
                .toList();
        if (state.is("finds")) {
            String[] expected = state.text("finds").split(" ", 2);
            assertThat(said).anyMatch(line -> line.startsWith(expected[0]) && line.contains(expected[1]));
            assertThat(Finding.refuses(findings)).as(said.toString()).isEqualTo(expected[0].startsWith("error"));
        } else {
            assertThat(said).isEmpty();
        }
    }
}
