/** Results as text, JSON, Markdown and SARIF. */
@NullMarked
package dev.swell.report;

import org.jspecify.annotations.NullMarked;
