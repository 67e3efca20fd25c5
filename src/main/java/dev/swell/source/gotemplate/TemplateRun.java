package dev.swell.source.gotemplate;

import dev.swell.argocd.Unknown;
import dev.swell.io.input.Suggestion;
import dev.swell.source.gotemplate.GoValues.Nil;
import dev.swell.source.gotemplate.TemplateNode.Jump;
import dev.swell.source.gotemplate.TemplateNode.Operand;
import dev.swell.source.gotemplate.TemplateNode.Pipeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One run of a template, with a guess for each condition that is unknown. */
final class TemplateRun {
    private static final int MOST_STEPS = 1_000_000;
    private static final int DEEPEST_INVOCATION = 20;

    private final Map<String, List<TemplateNode>> definitions;
    private final GoTemplate.MissingKey missingKey;
    private final List<Boolean> guesses;
    private final StringBuilder out = new StringBuilder();
    private final List<Binding> variables = new ArrayList<>();
    private int guessed;
    private int steps;
    private int invocations;

    private record Binding(String name, Object value) {}

    /** @param guesses followed in order, and added to when they run out */
    TemplateRun(Map<String, List<TemplateNode>> definitions, GoTemplate.MissingKey missingKey, List<Boolean> guesses) {
        this.definitions = definitions;
        this.missingKey = missingKey;
        this.guesses = guesses;
    }

    String render(List<TemplateNode> nodes, Object dot) {
        variables.add(new Binding("$", dot));
        run(nodes, dot);
        return out.toString();
    }

    private Jump run(List<TemplateNode> nodes, Object dot) {
        if (++steps > MOST_STEPS) {
            throw new Undecidable();
        }
        for (TemplateNode node : nodes) {
            Jump jump = run(node, dot);
            if (out.length() > Arguments.LARGEST) {
                throw new Undecidable();
            } else if (jump != Jump.NONE) {
                return jump;
            }
        }
        return Jump.NONE;
    }

    private Jump run(TemplateNode node, Object dot) {
        if (node instanceof TemplateNode.LiteralText text) {
            out.append(text.text());
            return Jump.NONE;
        } else if (node instanceof TemplateNode.Action action) {
            Object value = evaluate(action.pipeline(), dot);
            if (action.pipeline().variables().isEmpty()) {
                out.append(value == Nil.NIL ? "<no value>" : GoFormat.text(value));
            }
            return Jump.NONE;
        }
        int outer = variables.size();
        Jump jump = Jump.NONE;
        if (node instanceof TemplateNode.Branch branch) {
            Object value = evaluate(branch.condition(), dot);
            jump = holds(value) ? run(branch.body(), branch.movesDot() ? value : dot) : run(branch.otherwise(), dot);
        } else if (node instanceof TemplateNode.Loop loop) {
            jump = loop(loop, dot);
        } else if (node instanceof TemplateNode.Invocation invocation) {
            invoke(invocation, dot);
        } else if (node instanceof Jump written) {
            jump = written;
        }
        variables.subList(outer, variables.size()).clear();
        return jump;
    }

    private boolean holds(Object value) {
        try {
            return GoValues.truth(value);
        } catch (Undecidable unknown) {
            return guess();
        }
    }

    private boolean guess() {
        if (guessed == guesses.size()) {
            guesses.add(true);
        }
        return guesses.get(guessed++);
    }

    private void invoke(TemplateNode.Invocation invocation, Object dot) {
        List<TemplateNode> body = definitions.get(invocation.name());
        if (body == null) {
            throw new TemplateFailure("no template is defined as \"" + invocation.name() + "\"");
        } else if (++invocations > DEEPEST_INVOCATION) {
            throw new Undecidable();
        }
        render(body, evaluate(invocation.dot(), dot));
        invocations--;
    }

    private Jump loop(TemplateNode.Loop loop, Object dot) {
        List<Map.Entry<Object, Object>> items = items(commands(loop.over(), dot));
        List<String> names = loop.over().variables();
        if (items.isEmpty()) {
            names.forEach(name -> set(name, Nil.NIL, loop.over().declares()));
            return run(loop.otherwise(), dot);
        }
        int outer = variables.size();
        for (Map.Entry<Object, Object> item : items) {
            for (int i = 0; i < names.size(); i++) {
                set(
                        names.get(i),
                        i == names.size() - 1 ? item.getValue() : item.getKey(),
                        loop.over().declares());
            }
            Jump jump = run(loop.body(), item.getValue());
            variables.subList(outer, variables.size()).clear();
            if (jump == Jump.BREAK) {
                break;
            }
        }
        return Jump.NONE;
    }

    /** Items that cannot be seen are taken as none in one run, and as one unknown item in another. */
    private List<Map.Entry<Object, Object>> items(Object over) {
        List<Map.Entry<Object, Object>> items = new ArrayList<>();
        if (over instanceof GoMap map) {
            map.entries().forEach((key, value) -> items.add(Map.entry(key, value)));
        } else if (over instanceof List<?> list) {
            list.forEach(item -> items.add(Map.entry((long) items.size(), item)));
        } else if (over instanceof Long count) {
            CollectionFunctions.sequence(0, count, 1).forEach(number -> items.add(Map.entry(number, number)));
        } else if (over != Nil.NIL && !GoValues.isUnknown(over)) {
            throw new TemplateFailure("range cannot go over " + GoValues.describe(over));
        }
        if ((GoValues.isUnknown(over) || (over instanceof GoMap map && map.isOpen())) && guess()) {
            items.add(Map.entry(Unknown.VALUE, Unknown.VALUE));
        }
        return items;
    }

    private void set(String name, Object value, boolean declares) {
        if (declares) {
            variables.add(new Binding(name, value));
        } else {
            variables.set(find(name), new Binding(name, value));
        }
    }

    private int find(String name) {
        for (int i = variables.size() - 1; i >= 0; i--) {
            if (variables.get(i).name().equals(name)) {
                return i;
            }
        }
        throw new TemplateFailure("the variable " + name + " is not defined");
    }

    private Object evaluate(Operand operand, Object dot) {
        if (operand instanceof TemplateNode.Constant constant) {
            return constant.value();
        } else if (operand instanceof TemplateNode.VariableName variable) {
            return variables.get(find(variable.name())).value();
        } else if (operand instanceof TemplateNode.FieldChain chain) {
            return fields(evaluate(chain.of(), dot), chain.fields());
        } else if (operand instanceof TemplateNode.FunctionName function) {
            return TemplateFunctions.call(function.name(), List.of());
        } else if (operand instanceof Pipeline pipeline) {
            Object value = commands(pipeline, dot);
            pipeline.variables().forEach(name -> set(name, value, pipeline.declares()));
            return value;
        }
        return dot;
    }

    private Object commands(Pipeline pipeline, Object dot) {
        Object value = Nil.NIL;
        for (int i = 0; i < pipeline.commands().size(); i++) {
            List<Operand> command = new ArrayList<>(pipeline.commands().get(i));
            if (i > 0) {
                command.add(new TemplateNode.Constant(value));
            }
            Operand first = command.remove(0);
            if (first instanceof TemplateNode.FunctionName function) {
                value = call(function.name(), command, dot);
            } else if (command.isEmpty()) {
                value = evaluate(first, dot);
            } else {
                throw new TemplateFailure("only a function takes arguments");
            }
        }
        return value;
    }

    private Object call(String function, List<Operand> operands, Object dot) {
        if (operands.isEmpty() || !(function.equals("and") || function.equals("or"))) {
            List<Object> values = new ArrayList<>();
            operands.forEach(operand -> values.add(evaluate(operand, dot)));
            return TemplateFunctions.call(function, values);
        }
        // Both stop at the first operand that settles them, so a later one may be one that would fail.
        for (Operand operand : operands.subList(0, operands.size() - 1)) {
            Object value = evaluate(operand, dot);
            if (holds(value) == function.equals("or")) {
                return value;
            }
        }
        return evaluate(operands.get(operands.size() - 1), dot);
    }

    /** Go lets a chain run on through a key that is missing, but not through a key whose value is nil. */
    private Object fields(Object start, List<String> fields) {
        Object value = start;
        boolean present = false;
        for (String field : fields) {
            if (value instanceof GoMap map) {
                Object found = map.get(field);
                if (found == null && missingKey == GoTemplate.MissingKey.ERROR) {
                    throw new TemplateFailure(
                            "there is no key '" + field + "', and missingkey=error is set"
                                    + Suggestion.forName(field, map.entries().keySet()),
                            true);
                }
                boolean zero = missingKey == GoTemplate.MissingKey.ZERO;
                present = found != null || zero;
                value = found != null ? found : zero && map.holdsOnlyStrings() ? "" : Nil.NIL;
            } else if (GoValues.isUnknown(value)) {
                value = Unknown.of(field);
            } else if (value != Nil.NIL || present || missingKey == GoTemplate.MissingKey.ERROR) {
                throw new TemplateFailure(
                        "'" + field + "' is looked up in " + GoValues.describe(value) + ", not in a map", true);
            }
        }
        return value;
    }
}
