package dev.swell.catalog;

import dev.swell.catalog.template.Condition;
import dev.swell.catalog.template.Template;

/** Defaults for an Application. */
public record ConditionalDefaults(Condition when, Template values, Template syncOptions, Template patch) {}
