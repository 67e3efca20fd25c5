package dev.swell.source.gotemplate;

import dev.swell.source.gotemplate.TemplateLexer.Token;
import dev.swell.source.gotemplate.TemplateLexer.TokenKind;
import dev.swell.source.gotemplate.TemplateNode.Operand;
import dev.swell.source.gotemplate.TemplateNode.Pipeline;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the syntax of Go's text/template. */
final class TemplateParser {
    private static final int DEEPEST = 100;
    private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|u\\p{XDigit}{4}|[0-7]{3}|.)");

    private final List<Token> tokens;
    private final Map<String, List<TemplateNode>> definitions;
    private List<String> variables = new ArrayList<>(List.of("$"));
    private int at;
    private int depth;
    private int loops;

    private TemplateParser(String source, Map<String, List<TemplateNode>> definitions) {
        this.tokens = TemplateLexer.tokens(source);
        this.definitions = definitions;
    }

    /** @param definitions receives the templates that the text defines by name */
    static List<TemplateNode> parse(String source, Map<String, List<TemplateNode>> definitions) {
        TemplateParser parser = new TemplateParser(source, definitions);
        List<TemplateNode> nodes = parser.nodes();
        if (parser.peek().kind() != TokenKind.END) {
            throw new TemplateFailure("{{" + parser.peek().text() + "}} has no if, with or range before it");
        }
        return nodes;
    }

    private Token peek() {
        return tokens.get(Math.min(at, tokens.size() - 1));
    }

    private Token next() {
        Token token = peek();
        at++;
        return token;
    }

    private boolean take(String word) {
        boolean there = peek().is(word);
        at += there ? 1 : 0;
        return there;
    }

    private void close() {
        if (peek().kind() != TokenKind.CLOSE) {
            throw new TemplateFailure("'" + peek().text() + "' is not expected here");
        }
        at++;
    }

    private void descend() {
        if (++depth > DEEPEST) {
            throw new Undecidable();
        }
    }

    /** Up to the end of the text, or up to the word of an {@code end} or an {@code else}. */
    private List<TemplateNode> nodes() {
        List<TemplateNode> nodes = new ArrayList<>();
        while (peek().kind() != TokenKind.END) {
            Token token = next();
            if (token.kind() == TokenKind.TEXT) {
                nodes.add(new TemplateNode.LiteralText(token.text()));
            } else if (peek().is("end") || peek().is("else")) {
                break;
            } else {
                nodes.add(action());
            }
        }
        return nodes;
    }

    private TemplateNode action() {
        Token first = peek();
        TemplateNode node;
        if (take("if") || take("with") || take("range")) {
            return control(first.text());
        } else if (take("define") || take("block") || take("template")) {
            return named(first.text());
        } else if (take("break") || take("continue")) {
            if (loops == 0) {
                throw new TemplateFailure("{{" + first.text() + "}} is outside a range");
            }
            node = first.is("break") ? TemplateNode.Jump.BREAK : TemplateNode.Jump.CONTINUE;
        } else {
            node = new TemplateNode.Action(pipeline());
        }
        close();
        return node;
    }

    private TemplateNode control(String keyword) {
        descend();
        int outer = variables.size();
        int loop = keyword.equals("range") ? 1 : 0;
        Pipeline pipeline = pipeline();
        close();
        loops += loop;
        List<TemplateNode> body = nodes();
        loops -= loop;
        List<TemplateNode> otherwise = List.of();
        if (!take("else")) {
            end(keyword);
        } else if (loop == 0 && take(keyword)) {
            otherwise = List.of(control(keyword));
        } else {
            close();
            otherwise = nodes();
            end(keyword);
        }
        variables.subList(outer, variables.size()).clear();
        depth--;
        return loop == 1
                ? new TemplateNode.Loop(pipeline, body, otherwise)
                : new TemplateNode.Branch(pipeline, keyword.equals("with"), body, otherwise);
    }

    private void end(String keyword) {
        if (!take("end")) {
            throw new TemplateFailure("{{" + keyword + "}} has no {{end}}");
        }
        close();
    }

    private TemplateNode named(String keyword) {
        if (!(term() instanceof TemplateNode.Constant constant && constant.value() instanceof String name)) {
            throw new TemplateFailure("{{" + keyword + "}} needs a name in quotes");
        }
        Operand dot = peek().kind() == TokenKind.CLOSE ? new TemplateNode.Constant(GoValues.Nil.NIL) : pipeline();
        close();
        if (!keyword.equals("template")) {
            descend();
            List<String> outer = variables;
            variables = new ArrayList<>(List.of("$"));
            definitions.put(name, nodes());
            end(keyword);
            variables = outer;
            depth--;
        }
        return keyword.equals("define") ? new TemplateNode.LiteralText("") : new TemplateNode.Invocation(name, dot);
    }

    private Pipeline pipeline() {
        descend();
        int start = at;
        List<String> names = new ArrayList<>();
        while (peek().text().startsWith("$")
                && (names.isEmpty() || tokens.get(at - 1).is(","))) {
            names.add(next().text());
            take(",");
        }
        boolean declares = !names.isEmpty() && take(":=");
        if (!declares && (names.isEmpty() || !take("="))) {
            names.clear();
            at = start;
        }
        variables.addAll(names);
        List<List<Operand>> commands = new ArrayList<>();
        do {
            List<Operand> command = new ArrayList<>();
            while (peek().kind() == TokenKind.WORD && !peek().is("|") && !peek().is(")")) {
                if (!command.isEmpty() && peek().attached()) {
                    throw new TemplateFailure("'" + peek().text() + "' is not expected here");
                }
                command.add(operand());
            }
            if (!command.isEmpty()) {
                commands.add(command);
            } else if (commands.isEmpty()) {
                throw new TemplateFailure("an action has no value");
            }
        } while (take("|"));
        depth--;
        return new Pipeline(names, declares, commands);
    }

    private boolean atField() {
        String text = peek().text();
        return text.length() > 1 && text.charAt(0) == '.' && !Character.isDigit(text.charAt(1));
    }

    private Operand operand() {
        List<String> fields = new ArrayList<>();
        Operand operand = new TemplateNode.Dot();
        if (atField()) {
            fields.add(next().text().substring(1));
        } else {
            operand = term();
        }
        while (atField() && peek().attached()) {
            fields.add(next().text().substring(1));
        }
        return fields.isEmpty() ? operand : new TemplateNode.FieldChain(operand, fields);
    }

    private Operand term() {
        String word = next().text();
        char first = word.isEmpty() ? ' ' : word.charAt(0);
        if (first == '(') {
            Pipeline inner = pipeline();
            if (!take(")")) {
                throw new TemplateFailure("a '(' is not closed");
            }
            return inner;
        } else if (first == '$') {
            if (!variables.contains(word)) {
                throw new TemplateFailure("the variable " + word + " is not defined");
            }
            return new TemplateNode.VariableName(word);
        }
        return switch (word) {
            case "." -> new TemplateNode.Dot();
            case "true", "false" -> new TemplateNode.Constant(Boolean.valueOf(word));
            case "nil" -> new TemplateNode.Constant(GoValues.Nil.NIL);
            default ->
                Character.isLetter(first) || first == '_'
                        ? new TemplateNode.FunctionName(word)
                        : new TemplateNode.Constant(constant(word, first));
        };
    }

    private static Object constant(String word, char first) {
        if (first == '`' || first == '"' || first == '\'') {
            String inside = word.substring(1, word.length() - 1);
            String text = first == '`'
                    ? inside
                    : ESCAPE.matcher(inside).replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group(1))));
            if (first == '\'' && text.codePointCount(0, text.length()) != 1) {
                throw new TemplateFailure(word + " is not one character; a string takes double quotes");
            }
            return first == '\'' ? (Object) (long) text.codePointAt(0) : text;
        } else if (!word.matches("[-+.]*[0-9].*")) {
            throw new TemplateFailure("'" + word + "' is not expected here");
        }
        String digits = word.replace("_", "").replace("0o", "0");
        try {
            return digits.matches("[-+]?(0[xX]\\p{XDigit}+|[0-9]+)")
                    ? (Object) Long.decode(digits)
                    : (Object) new BigDecimal(digits).doubleValue();
        } catch (NumberFormatException otherForm) {
            throw new Undecidable();
        }
    }

    private static String unescaped(String escape) {
        if (escape.length() > 1) {
            boolean octal = Character.isDigit(escape.charAt(0));
            return Character.toString(Integer.parseInt(octal ? escape : escape.substring(1), octal ? 8 : 16));
        }
        int simple = "abfnrtv\\\"'".indexOf(escape);
        if (simple < 0 && escape.equals("U")) {
            throw new Undecidable();
        } else if (simple < 0) {
            throw new TemplateFailure(
                    "\\" + escape + " is no escape in a Go string; double the backslash, or use `backquotes`");
        }
        return String.valueOf("\007\b\f\n\r\t\013\\\"'".charAt(simple));
    }
}
