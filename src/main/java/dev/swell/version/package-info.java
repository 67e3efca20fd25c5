@NullMarked
package dev.swell.version;

import org.jspecify.annotations.NullMarked;
