/** The language server. {@link dev.setpoint.lsp.SetpointServer} is the way in. */
@NullMarked
package dev.setpoint.lsp;

import org.jspecify.annotations.NullMarked;
