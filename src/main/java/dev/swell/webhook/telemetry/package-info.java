/** The webhook's log and metrics. */
@NullMarked
package dev.swell.webhook.telemetry;

import org.jspecify.annotations.NullMarked;
