/** The harness for tests against a real API server and Argo CD, and the tests that span packages. Start at {@link Lab}. */
@NullMarked
package dev.swell.lab;

import org.jspecify.annotations.NullMarked;
