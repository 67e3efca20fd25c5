package dev.swell.catalog;

import dev.swell.yaml.Node;

/** Defaults for an Application. All but the condition are templates. */
public record Layer(Condition when, Node values, Node syncOptions, Node patch) {}
