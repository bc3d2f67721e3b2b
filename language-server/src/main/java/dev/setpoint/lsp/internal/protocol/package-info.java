/** Translates the Language Server Protocol to workspaces and assistants, and back. */
@NullMarked
package dev.setpoint.lsp.internal.protocol;

import org.jspecify.annotations.NullMarked;
