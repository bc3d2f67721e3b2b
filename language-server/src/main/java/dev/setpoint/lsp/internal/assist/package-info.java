/** Works out what may be written at a place of a document, what is written there, and where that was declared. It knows no protocol. */
@NullMarked
package dev.setpoint.lsp.internal.assist;

import org.jspecify.annotations.NullMarked;
