package dev.swell.source.manifests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckoutValueFilesTest {
    @TempDir
    Path top;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
                    valueFiles: ['*.yaml']                                   | chart/a.yaml chart/z.yaml
                    valueFiles: ['*.yaml', a.yaml]                           | chart/z.yaml chart/a.yaml
                    valueFiles: ['**/*.yaml']                                | chart/a.yaml chart/z.yaml chart/env/b.yaml
                    valueFiles: ['z*', '?.yaml']                             | chart/z.yaml chart/a.yaml
                    valueFiles: ['$values/*/env/[a-c].yaml', /chart/a.yaml]  | chart/env/b.yaml chart/a.yaml
                    valueFiles: ['no/*.yaml', '$other/chart/a.yaml']         | unseen unseen
                    {valueFiles: ['no/*', no.yaml, a.yaml], ignoreMissingValueFiles: true} | chart/a.yaml
                    {valueFiles: ['../../*', '$ENV.yaml'], ignoreMissingValueFiles: true}  | unseen unseen
                    """)
    void filesComeInArgoCdsOrder(String options, String expected) {
        new Repo(top).file("chart/a.yaml", "").file("chart/z.yaml", "").file("chart/env/b.yaml", "");
        Node helm = Yaml.parse(options);
        ValueFiles files = new CheckoutValueFiles(
                new RepositoryRoot(top),
                top,
                top.resolve("chart"),
                helm,
                ref -> ref.equals("values") ? new CheckoutValueFiles.Located(top, true) : null);
        assertThat(helm.get("valueFiles").texts().stream()
                        .map(files::resolve)
                        .flatMap(found -> found == null
                                ? Stream.of("unseen")
                                : found.stream()
                                        .map(file -> top.relativize(file).toString())))
                .containsExactly(expected.split(" "));
    }
}
