package dev.swell.source.manifests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteBaseTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "https://github.com/acme/base//a/b?ref=v1 | https://github.com/acme/base | a/b | v1",
                "github.com/acme/base/a?timeout=9&ref=release%2F1 | https://github.com/acme/base | a | release/1",
                "git@git.example:acme/base.git/a?version=main | git@git.example:acme/base.git | a | main",
                "git::https://git.example/group/inner/base//a | https://git.example/group/inner/base | a | ''",
                "https://dev.example/org/project/_git/base/a | https://dev.example/org/project/_git/base | a | ''",
                "ssh://git@git.example/acme/base | ssh://git@git.example/acme/base | '' | ''"
            })
    void anAddressNamesARepositoryAFolderAndARevision(String address, String url, String path, String revision) {
        assertThat(RemoteBase.parse(address)).isEqualTo(new RemoteBase(url, path, revision));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../base", "base/web.yaml", "--upload-pack=x", "https://git.example/one"})
    void anythingElseIsNone(String text) {
        assertThat(RemoteBase.parse(text)).isNull();
    }
}
