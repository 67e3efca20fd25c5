/** Files and folders on disk: the one decoder of bytes, and writes that happen whole or not at all. */
@NullMarked
package dev.swell.io.files;

import org.jspecify.annotations.NullMarked;
