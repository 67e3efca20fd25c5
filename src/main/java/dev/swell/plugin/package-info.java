@NullMarked
package dev.swell.plugin;

import org.jspecify.annotations.NullMarked;
