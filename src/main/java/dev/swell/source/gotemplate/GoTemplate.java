package dev.swell.source.gotemplate;

import dev.swell.argocd.Unknown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A parsed Go template. */
public final class GoTemplate {
    /** Each unknown condition doubles the number of runs. */
    private static final int MOST_RUNS = 64;

    private final List<TemplateNode> nodes;
    private final Map<String, List<TemplateNode>> definitions = new HashMap<>();

    /** What a key that is not in a map gives: Go's option {@code missingkey}. */
    public enum MissingKey {
        NO_VALUE,
        ZERO,
        ERROR
    }

    /** @throws TemplateFailure if Go would not parse the text */
    public GoTemplate(String source) {
        List<TemplateNode> parsed;
        try {
            parsed = TemplateParser.parse(source, definitions);
        } catch (Undecidable beyondSwell) {
            parsed = List.of(new TemplateNode.LiteralText(Unknown.VALUE));
        }
        this.nodes = parsed;
    }

    /**
     * Every text that the template can give. There are several if a condition is unknown: the template is run for each
     * way that its conditions can fall. Where that is too much work, the one text is {@link Unknown#VALUE}.
     *
     * @throws TemplateFailure if every run fails
     */
    public List<String> outcomes(GoMap parameters, MissingKey missingKey) {
        Set<String> outcomes = new LinkedHashSet<>();
        List<TemplateFailure> failures = new ArrayList<>();
        List<Boolean> guesses = new ArrayList<>();
        int runs = 0;
        do {
            try {
                if (++runs > MOST_RUNS) {
                    throw new Undecidable();
                }
                outcomes.add(new TemplateRun(definitions, missingKey, guesses).render(nodes, parameters));
            } catch (TemplateFailure failure) {
                failures.add(failure);
            } catch (Undecidable tooMuch) {
                return List.of(Unknown.VALUE);
            }
        } while (nextGuesses(guesses));
        if (outcomes.isEmpty()) {
            throw failures.get(0);
        }
        return List.copyOf(outcomes);
    }

    /** A run guesses true wherever it has no guess, so the next run turns the last true into false. */
    private static boolean nextGuesses(List<Boolean> guesses) {
        int last = guesses.lastIndexOf(true);
        if (last >= 0) {
            guesses.subList(last, guesses.size()).clear();
            guesses.add(false);
        }
        return last >= 0;
    }
}
