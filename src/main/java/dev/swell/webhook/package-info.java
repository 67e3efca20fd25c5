@NullMarked
package dev.swell.webhook;

import org.jspecify.annotations.NullMarked;
