@NullMarked
package dev.swell.importer;

import org.jspecify.annotations.NullMarked;
