package dev.swell.cluster.spec;

/**
 * An item of a component's {@code sources}.
 *
 * @param repoUrl the git repository that its path is in; empty for this one, and for a chart
 * @param fields the rest, which mean what they do on a component
 */
public record FurtherSource(String repoUrl, ComponentSpec fields) {}
