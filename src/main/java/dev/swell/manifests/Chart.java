package dev.swell.manifests;

import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;

/**
 * A chart from elsewhere that a folder installs.
 *
 * @param valuesKey the key under which an umbrella chart holds this one's values; empty under Kustomize
 * @param values the folder's values for this chart, already taken from under that key
 * @param valuesKnown false if some of its values could not be read
 */
public record Chart(String repoUrl, String name, Node version, String valuesKey, Mapping values, boolean valuesKnown) {}
