/** The JSON Schema of a spec, for editors. */
@NullMarked
package dev.swell.cluster.schema;

import org.jspecify.annotations.NullMarked;
