/** Checks many specs together. */
@NullMarked
package dev.swell.cluster.fleet;

import org.jspecify.annotations.NullMarked;
