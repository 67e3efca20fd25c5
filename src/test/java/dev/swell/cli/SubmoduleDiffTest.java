package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.io.files.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code swell diff} where Applications are kept in a submodule. */
class SubmoduleDiffTest {
    ExampleRepository repo;
    ExampleRepository submodule;

    @BeforeEach
    void start(@TempDir Path folder) {
        repo = new ExampleRepository(folder).init();
        repo.file("root.yaml", Repo.application("root", null, Repo.path("apps")));
        repo.file(".gitmodules", "[submodule \"apps\"]\npath = apps\nurl = ./apps\n");
        submodule = new ExampleRepository(folder.resolve("apps"));
        crossplane("1.17.0").init().commit();
        repo.commit();
    }

    private ExampleRepository crossplane(String version) {
        submodule.file(
                "xp.yaml",
                Repo.application(
                        "xp", 0, Repo.chart("https://charts.crossplane.io/stable", "crossplane", version, "")));
        return submodule;
    }

    private Specs.Result diff() {
        return Specs.run("diff", "HEAD", repo.root());
    }

    private void leaveItOut() throws IOException {
        FileTrees.delete(submodule.root());
        Files.createDirectory(submodule.root());
    }

    @Test
    void oneThatIsCheckedOutIsCompared() {
        assertThat(diff().out()).contains("No changes");
        crossplane("1.20.0").commit();
        assertThat(diff().out()).contains("cannot go from 1.17.0 to 1.20.0");
    }

    @Test
    void oneThatIsAbsentDoesNoHarmWhileItStays() throws IOException {
        leaveItOut();
        assertThat(diff().out()).contains("No changes");
    }

    @Test
    void oneThatChangedAndIsAbsentGetsNoVerdict() throws IOException {
        crossplane("1.20.0").commit();
        repo.git("add", "-A");
        leaveItOut();
        Specs.Result result = diff();
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("apps: error: this submodule has changed since HEAD");
        repo.file(".swellrc.yaml", "exclude: [apps]");
        assertThat(diff().code()).isZero();
    }

    @Test
    void norDoesOneThatLacksItsOldCommit() throws IOException {
        leaveItOut();
        crossplane("1.20.0").init().commit();
        assertThat(diff().err()).contains("was not compared");
    }
}
