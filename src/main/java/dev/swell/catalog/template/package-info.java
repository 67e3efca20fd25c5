/** The variables and conditions that catalog files may use. */
@NullMarked
package dev.swell.catalog.template;

import org.jspecify.annotations.NullMarked;
