/** The client of the Kubernetes API server. */
@NullMarked
package dev.swell.live.kube;

import org.jspecify.annotations.NullMarked;
