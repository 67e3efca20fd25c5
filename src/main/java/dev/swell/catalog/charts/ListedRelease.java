package dev.swell.catalog.charts;

import dev.swell.version.Version;
import org.jspecify.annotations.Nullable;

/**
 * A release of a chart, as an index lists it.
 *
 * @param app null if the chart states none, or one that is no version
 * @param kubeVersion a range, or empty
 */
public record ListedRelease(Version version, @Nullable Version app, String kubeVersion, boolean deprecated) {}
