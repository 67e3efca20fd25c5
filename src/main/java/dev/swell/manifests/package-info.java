@NullMarked
package dev.swell.manifests;

import org.jspecify.annotations.NullMarked;
