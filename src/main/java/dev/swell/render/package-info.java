@NullMarked
package dev.swell.render;

import org.jspecify.annotations.NullMarked;
