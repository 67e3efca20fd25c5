/** Other programs and the network. */
@NullMarked
package dev.swell.tools;

import org.jspecify.annotations.NullMarked;
