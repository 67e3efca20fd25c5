/** The waves and their edges as text, Mermaid, DOT or an HTML page. */
@NullMarked
package dev.swell.report.graph;

import org.jspecify.annotations.NullMarked;
