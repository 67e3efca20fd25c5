/** The command line: flags, wiring and exit codes. */
@NullMarked
package dev.swell.cli;

import org.jspecify.annotations.NullMarked;
