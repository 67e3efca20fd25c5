package dev.swell.catalog.template;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.ArrayList;
import java.util.List;

/**
 * A text with expressions in it.
 *
 * @param literals what stands before each expression, and after the last
 * @param unclosed whether it ends in an expression that is never closed
 */
public record InterpolatedString(List<String> literals, List<Expression> expressions, boolean unclosed, Position at) {
    public static InterpolatedString of(String template, Position at) {
        List<String> literals = new ArrayList<>();
        List<Expression> expressions = new ArrayList<>();
        String literal = "";
        int done = 0;
        int open = template.indexOf("${");
        for (; open >= 0; open = template.indexOf("${", done)) {
            if (open > done && template.charAt(open - 1) == '$') {
                literal += template.substring(done, open) + "{";
                done = open + 2;
                continue;
            }
            int close = template.indexOf('}', open);
            if (close < 0) {
                break;
            }
            literals.add(literal + template.substring(done, open));
            expressions.add(Expression.of(template.substring(open + 2, close), at));
            literal = "";
            done = close + 1;
        }
        literals.add(literal.isEmpty() ? template.substring(done) : literal + template.substring(done));
        return new InterpolatedString(literals, expressions, open >= 0, at);
    }

    boolean isConstant() {
        return expressions.isEmpty() && !unclosed;
    }

    /** An expression that stands alone keeps its type. */
    public Node value(Variables scope) {
        boolean alone = expressions.size() == 1
                && literals.get(0).isEmpty()
                && literals.get(1).isEmpty();
        return alone ? expressions.get(0).value(scope) : new Scalar(text(scope), Scalar.Kind.STRING, at);
    }

    public String text(Variables scope) {
        if (isConstant()) {
            return literals.get(0);
        }
        String[] pieces = new String[literals.size() + expressions.size()];
        pieces[0] = literals.get(0);
        for (int i = 0; i < expressions.size(); i++) {
            pieces[2 * i + 1] = expressions.get(i).text(scope);
            pieces[2 * i + 2] = literals.get(i + 1);
        }
        if (unclosed) {
            throw new BadInput(at, "'${' is never closed; write '$${' for the characters themselves");
        }
        return String.join("", pieces);
    }
}
