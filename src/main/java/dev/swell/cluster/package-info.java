/** From a cluster's spec to its Applications in waves. */
@NullMarked
package dev.swell.cluster;

import org.jspecify.annotations.NullMarked;
