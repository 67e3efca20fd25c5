package dev.swell.io.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicWriterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theNextRunRemovesWhatAKilledOneLeft(boolean edits) throws IOException {
        Path file = Files.writeString(folder.resolve("swell.yaml"), "a: 1\n");
        Specs.file(folder.resolve(StagingFolder.NAME).resolve("draft"), "a: ");
        if (edits) {
            AtomicWriter.edit(file, "a: 1\n", "a: 2\n");
        } else {
            AtomicWriter.removeLeftovers(file);
        }
        try (Stream<Path> left = Files.list(folder)) {
            assertThat(left).containsExactly(file);
        }
        assertThat(file).hasContent(edits ? "a: 2" : "a: 1");
    }
}
