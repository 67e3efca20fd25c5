@NullMarked
package dev.swell.spec;

import org.jspecify.annotations.NullMarked;
