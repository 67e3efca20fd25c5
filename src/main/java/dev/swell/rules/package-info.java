/** The rules, one class each, and their findings. */
@NullMarked
package dev.swell.rules;

import org.jspecify.annotations.NullMarked;
