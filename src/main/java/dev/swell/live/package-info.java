/** Explains a running Argo CD: what a sync waits for, and whether it is set up for waves. */
@NullMarked
package dev.swell.live;

import org.jspecify.annotations.NullMarked;
