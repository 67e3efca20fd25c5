/** Bytes to trees with positions, and back. */
@NullMarked
package dev.swell.io;

import org.jspecify.annotations.NullMarked;
