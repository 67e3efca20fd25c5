/** Compares two commits, and simulates the sync from one to the other. */
@NullMarked
package dev.swell.change.diff;

import org.jspecify.annotations.NullMarked;
