/** The typed view of an Application, its sources, hooks, waves and health. */
@NullMarked
package dev.swell.argocd;

import org.jspecify.annotations.NullMarked;
