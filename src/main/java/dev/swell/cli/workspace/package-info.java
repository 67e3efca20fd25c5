/** Finds the specs and Applications that a command's paths and revisions name. */
@NullMarked
package dev.swell.cli.workspace;

import org.jspecify.annotations.NullMarked;
