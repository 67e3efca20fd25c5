/** What is known of components and blueprints, read from data files. */
@NullMarked
package dev.swell.catalog;

import org.jspecify.annotations.NullMarked;
