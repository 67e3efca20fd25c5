/** The Applications that an ApplicationSet generates. */
@NullMarked
package dev.swell.source.appset;

import org.jspecify.annotations.NullMarked;
