/** From a checkout of hand-written Applications to an inventory. */
@NullMarked
package dev.swell.repository;

import org.jspecify.annotations.NullMarked;
