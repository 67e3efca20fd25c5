/** Judging a commit, and writing one. */
@NullMarked
package dev.swell.change;

import org.jspecify.annotations.NullMarked;
