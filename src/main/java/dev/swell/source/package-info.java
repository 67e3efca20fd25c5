/** What an Application's source or an ApplicationSet renders to. */
@NullMarked
package dev.swell.source;

import org.jspecify.annotations.NullMarked;
