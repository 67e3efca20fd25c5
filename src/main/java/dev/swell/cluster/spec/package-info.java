/** The cluster spec and its reader. */
@NullMarked
package dev.swell.cluster.spec;

import org.jspecify.annotations.NullMarked;
