/** Writes what was rendered into a lock, and compares two locks. */
@NullMarked
package dev.swell.change.lock;

import org.jspecify.annotations.NullMarked;
