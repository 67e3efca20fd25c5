@NullMarked
package dev.swell.argo;

import org.jspecify.annotations.NullMarked;
