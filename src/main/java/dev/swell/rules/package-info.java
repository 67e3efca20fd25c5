@NullMarked
package dev.swell.rules;

import org.jspecify.annotations.NullMarked;
