/** Files, processes, certificates and waiting, for unit tests and lab tests alike. */
@NullMarked
package dev.swell.testing;

import org.jspecify.annotations.NullMarked;
