/** Go's text/template with the Sprig and Argo CD functions, on values of which some may be unknown. */
@NullMarked
package dev.swell.source.gotemplate;

import org.jspecify.annotations.NullMarked;
