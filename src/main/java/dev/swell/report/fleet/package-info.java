/** The forms of {@code swell report}. */
@NullMarked
package dev.swell.report.fleet;

import org.jspecify.annotations.NullMarked;
