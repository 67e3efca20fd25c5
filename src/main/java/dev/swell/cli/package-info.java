@NullMarked
package dev.swell.cli;

import org.jspecify.annotations.NullMarked;
