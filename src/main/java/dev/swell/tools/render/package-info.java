/** Renders sources with the real Helm and Kustomize, as Argo CD's repo server does. */
@NullMarked
package dev.swell.tools.render;

import org.jspecify.annotations.NullMarked;
