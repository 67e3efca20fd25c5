/** Chart and Kubernetes versions and ranges, as Helm reads them. */
@NullMarked
package dev.swell.version;

import org.jspecify.annotations.NullMarked;
