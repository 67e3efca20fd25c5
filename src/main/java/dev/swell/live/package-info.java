@NullMarked
package dev.swell.live;

import org.jspecify.annotations.NullMarked;
