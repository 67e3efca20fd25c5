/** Learns from Helm repositories and OCI registries what the catalog lacks. */
@NullMarked
package dev.swell.tools.refresh;

import org.jspecify.annotations.NullMarked;
