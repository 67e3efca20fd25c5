@NullMarked
package dev.swell.graph;

import org.jspecify.annotations.NullMarked;
