/** Writes a spec from hand-written Applications. */
@NullMarked
package dev.swell.change.importer;

import org.jspecify.annotations.NullMarked;
