/** What Kubernetes and Argo CD make of single objects: their scope, their references and their immutable fields. */
@NullMarked
package dev.swell.rules.objects;

import org.jspecify.annotations.NullMarked;
