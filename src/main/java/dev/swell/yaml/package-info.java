@NullMarked
package dev.swell.yaml;

import org.jspecify.annotations.NullMarked;
