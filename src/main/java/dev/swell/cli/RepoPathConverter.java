package dev.swell.cli;

import java.util.List;
import picocli.CommandLine;

/** Reads {@code --repo-path}: a folder, counted from the root of a repository. */
final class RepoPathConverter implements CommandLine.ITypeConverter<String> {
    @Override
    public String convert(String text) {
        if (text.isEmpty()
                || text.startsWith("/")
                || text.contains("\\")
                || List.of(text.split("/")).contains("..")) {
            throw new CommandLine.TypeConversionException(
                    "'" + text + "' is not a folder counted from the root of the repository, such as clusters/acme");
        }
        return text;
    }
}
