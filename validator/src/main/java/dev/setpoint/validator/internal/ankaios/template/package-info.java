/**
 * The Handlebars dialect of Ankaios: handlebars-rust 6.4 in strict mode, without escaping, and with the one partial
 * {@code indent}. Where that library departs from Handlebars, this follows the library, since a plan is only right if
 * the rendered text is equal to the byte.
 */
@NullMarked
package dev.setpoint.validator.internal.ankaios.template;

import org.jspecify.annotations.NullMarked;
