/** What chart repositories add to the catalog. */
@NullMarked
package dev.swell.catalog.charts;

import org.jspecify.annotations.NullMarked;
