/** The webhook's serving certificates: issued or supplied, and swapped while it serves. */
@NullMarked
package dev.swell.webhook.tls;

import org.jspecify.annotations.NullMarked;
