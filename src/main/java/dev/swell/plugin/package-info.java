/** The Argo CD Config Management Plugin: from its folder and environment to manifests. */
@NullMarked
package dev.swell.plugin;

import org.jspecify.annotations.NullMarked;
