/** Turns a plan into Kubernetes objects. */
@NullMarked
package dev.swell.cluster.render;

import org.jspecify.annotations.NullMarked;
