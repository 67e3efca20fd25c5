package dev.swell.change.diff;

import org.jspecify.annotations.Nullable;

/**
 * One field of an object, or one Helm value, that differs. Passwords are already hidden in it.
 *
 * @param from null if it is added; of a text with several lines, only the lines that go
 * @param to null if it is removed
 * @param versionLabel whether it only says which version of the chart made the object
 */
public record FieldDiff(String path, @Nullable String from, @Nullable String to, boolean versionLabel) {}
