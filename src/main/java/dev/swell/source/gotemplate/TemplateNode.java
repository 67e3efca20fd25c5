package dev.swell.source.gotemplate;

import java.util.List;

/** A part of a parsed template. */
sealed interface TemplateNode {
    record LiteralText(String text) implements TemplateNode {}

    /** Prints a value, unless the pipeline sets a variable. */
    record Action(Pipeline pipeline) implements TemplateNode {}

    /** {@code if}, or {@code with}, which also moves the dot. */
    record Branch(Pipeline condition, boolean movesDot, List<TemplateNode> body, List<TemplateNode> otherwise)
            implements TemplateNode {}

    record Loop(Pipeline over, List<TemplateNode> body, List<TemplateNode> otherwise) implements TemplateNode {}

    /** {@code template "name" pipeline}. */
    record Invocation(String name, Operand dot) implements TemplateNode {}

    /** How a list of nodes ends. */
    enum Jump implements TemplateNode {
        NONE,
        BREAK,
        CONTINUE
    }

    /** An expression. */
    sealed interface Operand {}

    record Constant(Object value) implements Operand {}

    record Dot() implements Operand {}

    record VariableName(String name) implements Operand {}

    record FunctionName(String name) implements Operand {}

    record FieldChain(Operand of, List<String> fields) implements Operand {}

    /** @param declares {@code :=} and not {@code =} */
    record Pipeline(List<String> variables, boolean declares, List<List<Operand>> commands) implements Operand {}
}
