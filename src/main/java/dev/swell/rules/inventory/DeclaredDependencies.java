package dev.swell.rules.inventory;

import java.util.List;

/**
 * The dependencies that an entry declares, by Application name ({@code namespace/name} for one in another namespace).
 *
 * @param after the Applications that it follows if they exist
 * @param companions the Applications that may share its wave
 * @param external the catalog components, and the Secrets, that it takes to be there by other means
 */
public record DeclaredDependencies(
        List<String> dependsOn, List<String> after, List<String> companions, List<String> external) {
    public static final DeclaredDependencies NONE =
            new DeclaredDependencies(List.of(), List.of(), List.of(), List.of());
}
