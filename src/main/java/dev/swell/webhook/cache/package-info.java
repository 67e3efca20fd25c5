/** The webhook's copy of the cluster's Applications and APIs, kept current. */
@NullMarked
package dev.swell.webhook.cache;

import org.jspecify.annotations.NullMarked;
