package dev.swell.cli;

/**
 * The {@code --format} of most commands. One that has more declares an enum of its own: any enum is read in lower
 * case, and a wrong value gets a usage error that lists the right ones.
 */
enum OutputFormat {
    TEXT,
    JSON
}
