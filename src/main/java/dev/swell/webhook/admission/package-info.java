/** From an AdmissionReview to its verdict. */
@NullMarked
package dev.swell.webhook.admission;

import org.jspecify.annotations.NullMarked;
