/** YAML and JSON as trees that keep their positions; read within limits, and written the same way every time. */
@NullMarked
package dev.swell.io.yaml;

import org.jspecify.annotations.NullMarked;
