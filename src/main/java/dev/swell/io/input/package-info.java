/** What is wrong with a user's input and where: positions, problems, limits and spelling suggestions. */
@NullMarked
package dev.swell.io.input;

import org.jspecify.annotations.NullMarked;
