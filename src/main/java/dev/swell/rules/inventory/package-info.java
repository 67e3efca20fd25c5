/** What is installed where, at which version and in which order: all that a rule may see. */
@NullMarked
package dev.swell.rules.inventory;

import org.jspecify.annotations.NullMarked;
