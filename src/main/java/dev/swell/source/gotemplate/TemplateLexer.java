package dev.swell.source.gotemplate;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a template into text and the words of its actions, with comments dropped and trim marks applied. */
final class TemplateLexer {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{Nd}_]*+";
    private static final Pattern WORD =
            Pattern.compile("\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|`[^`]*+`|'(?:[^'\\\\\\n]|\\\\.)++'|:=|[|(),=]"
                    + "|[-+]?+\\.?+[0-9](?:[eE][-+]|[\\w.])*+|\\$[\\p{L}\\p{Nd}_]*+|\\.(?:" + NAME + ")?+|" + NAME);
    private static final String SPACE = " \t\r\n";

    /** What a token is. An action is its words between an OPEN and a CLOSE. */
    enum TokenKind {
        TEXT,
        OPEN,
        WORD,
        CLOSE,
        END
    }

    /** @param attached whether no space stands before it, so that {@code .b} after {@code .a} is one chain */
    record Token(TokenKind kind, String text, boolean attached) {
        boolean is(String word) {
            return kind == TokenKind.WORD && text.equals(word);
        }
    }

    private final String source;
    private final List<Token> tokens = new ArrayList<>();
    private int at;

    private TemplateLexer(String source) {
        this.source = source;
    }

    static List<Token> tokens(String source) {
        TemplateLexer lexer = new TemplateLexer(source);
        while (lexer.at < source.length()) {
            lexer.textAndAction();
        }
        lexer.tokens.add(new Token(TokenKind.END, "", false));
        return lexer.tokens;
    }

    private boolean spaceAt(int index) {
        return index < source.length() && SPACE.indexOf(source.charAt(index)) >= 0;
    }

    private void textAndAction() {
        int open = source.indexOf("{{", at);
        int end = open < 0 ? source.length() : open;
        boolean trims = open >= 0 && source.startsWith("-", open + 2) && spaceAt(open + 3);
        while (trims && end > at && spaceAt(end - 1)) {
            end--;
        }
        tokens.add(new Token(TokenKind.TEXT, source.substring(at, end), false));
        at = open < 0 ? source.length() : open + (trims ? 4 : 2);
        if (open >= 0 && source.startsWith("/*", at)) {
            int close = source.indexOf("*/", at + 2);
            at = close + 2;
            if (close < 0 || !closes()) {
                throw new TemplateFailure("a comment must end with */ right before the closing braces");
            }
        } else if (open >= 0) {
            action();
        }
    }

    private boolean closes() {
        if (source.startsWith("}}", at)) {
            at += 2;
            return true;
        } else if (!spaceAt(at) || !source.startsWith("-}}", at + 1)) {
            return false;
        }
        at += 4;
        while (spaceAt(at)) {
            at++;
        }
        return true;
    }

    private void action() {
        tokens.add(new Token(TokenKind.OPEN, "{{", false));
        Matcher word = WORD.matcher(source);
        boolean attached = false;
        while (!closes()) {
            if (at >= source.length()) {
                throw new TemplateFailure("an action is not closed");
            } else if (spaceAt(at)) {
                at++;
                attached = false;
            } else if (word.region(at, source.length()).lookingAt()) {
                tokens.add(new Token(TokenKind.WORD, word.group(), attached));
                at = word.end();
                attached = true;
            } else {
                char c = source.charAt(at);
                throw new TemplateFailure("'" + c + "' cannot stand in an action"
                        + (attached && "-/[".indexOf(c) >= 0 ? "; look such a key up with index" : ""));
            }
        }
        tokens.add(new Token(TokenKind.CLOSE, "}}", false));
    }
}
