package dev.swell;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Strings that YAML, JSON or a template could take for something else. */
public final class Texts {
    private Texts() {}

    public static Arbitrary<String> awkward() {
        Arbitrary<String> piece = Arbitraries.oneOf(
                Arbitraries.of(
                        "y",
                        "N",
                        "no",
                        "On",
                        "null",
                        "~",
                        "1.30",
                        "0123",
                        "0x1F",
                        "1e3",
                        "1_000",
                        "12:30",
                        ".inf",
                        "2026-01-01",
                        "<<",
                        "=",
                        "---",
                        "...",
                        "- a",
                        "a: b",
                        " #c",
                        "&a",
                        "*a",
                        "!t",
                        "|",
                        ">",
                        "%",
                        "@",
                        "`",
                        "{",
                        "]",
                        ",",
                        "?",
                        "'",
                        "\"",
                        "\\",
                        " ",
                        "\n",
                        "\r\n",
                        "\t",
                        "${region}",
                        "$${",
                        "\u0085",
                        "\u00a0",
                        "\u2028",
                        "\uFEFF",
                        "\0",
                        "é",
                        "😀",
                        "word",
                        "x".repeat(600)),
                Arbitraries.strings().ofMaxLength(6));
        return piece.list().ofMaxSize(4).map(pieces -> String.join("", pieces));
    }
}
