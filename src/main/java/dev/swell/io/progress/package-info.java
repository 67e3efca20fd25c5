/** Shows how far long work has come. */
@NullMarked
package dev.swell.io.progress;

import org.jspecify.annotations.NullMarked;
