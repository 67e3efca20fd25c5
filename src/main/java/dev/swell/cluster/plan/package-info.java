/** Resolves a spec against the catalog, and gives each component its Application and wave. */
@NullMarked
package dev.swell.cluster.plan;

import org.jspecify.annotations.NullMarked;
