/** The objects and charts that a source renders to. */
@NullMarked
package dev.swell.source.manifests;

import org.jspecify.annotations.NullMarked;
