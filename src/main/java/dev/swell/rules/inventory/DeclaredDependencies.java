package dev.swell.rules.inventory;

import java.util.List;

/**
 * What an entry says of others, by Application name ({@code namespace/name} for one in another namespace).
 *
 * @param after those it follows if they are there
 * @param companions those that may share its wave
 * @param external the catalog components, and the Secrets, that it takes to be there by other means
 */
public record DeclaredDependencies(
        List<String> dependsOn, List<String> after, List<String> companions, List<String> external) {
    public static final DeclaredDependencies NONE =
            new DeclaredDependencies(List.of(), List.of(), List.of(), List.of());
}
