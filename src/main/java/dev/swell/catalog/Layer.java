package dev.swell.catalog;

/** Defaults for an Application. */
public record Layer(Condition when, Template values, Template syncOptions, Template patch) {}
