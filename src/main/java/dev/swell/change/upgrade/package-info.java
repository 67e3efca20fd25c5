/** Plans the shortest safe sequence of commits to newer versions. */
@NullMarked
package dev.swell.change.upgrade;

import org.jspecify.annotations.NullMarked;
