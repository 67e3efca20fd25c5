/** Tests against a real API server and a real Argo CD, and the harness they share. Start at {@link Lab}. */
@NullMarked
package dev.swell.lab;

import org.jspecify.annotations.NullMarked;
