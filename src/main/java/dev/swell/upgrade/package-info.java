@NullMarked
package dev.swell.upgrade;

import org.jspecify.annotations.NullMarked;
