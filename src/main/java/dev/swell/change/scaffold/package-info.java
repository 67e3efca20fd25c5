/** Writes a new cluster's first spec. */
@NullMarked
package dev.swell.change.scaffold;

import org.jspecify.annotations.NullMarked;
