package dev.swell.io.input;

/**
 * Something that was not judged, as it is told beside the problems of an input that is refused.
 *
 * @param kind its id in JSON output
 */
public record Omission(String kind, String name, String detail, Position position) {}
