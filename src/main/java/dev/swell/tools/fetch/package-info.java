/** Brings charts, other git repositories and single files into the cache. */
@NullMarked
package dev.swell.tools.fetch;

import org.jspecify.annotations.NullMarked;
