@NullMarked
package dev.swell.plan;

import org.jspecify.annotations.NullMarked;
