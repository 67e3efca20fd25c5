/** The admission webhook's process and its HTTP endpoints. */
@NullMarked
package dev.swell.webhook;

import org.jspecify.annotations.NullMarked;
