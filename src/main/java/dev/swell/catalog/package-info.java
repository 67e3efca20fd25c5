@NullMarked
package dev.swell.catalog;

import org.jspecify.annotations.NullMarked;
