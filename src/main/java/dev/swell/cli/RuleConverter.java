package dev.swell.cli;

import dev.swell.io.input.Suggestion;
import dev.swell.rules.RuleId;
import java.util.Arrays;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a rule's id, as findings give it. */
final class RuleConverter implements ITypeConverter<RuleId> {
    @Override
    public RuleId convert(String id) {
        return Arrays.stream(RuleId.values())
                .filter(rule -> rule.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(
                        "there is no rule '" + id + "'" + Suggestion.forName(id, RuleId.ids())));
    }
}
