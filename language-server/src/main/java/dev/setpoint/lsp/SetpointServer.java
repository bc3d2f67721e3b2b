package dev.setpoint.lsp;

import dev.setpoint.lsp.internal.protocol.EditorSession;
import java.io.InputStream;
import java.io.OutputStream;

/** The language server that {@code setpoint lsp} runs, for a program that would rather have it in its own process. */
public final class SetpointServer {
    private SetpointServer() {}

    /**
     * Speaks the Language Server Protocol on two streams, until the client sends {@code exit} or the input ends.
     *
     * @return the exit status that the protocol asks for: 0 after a {@code shutdown} request, and otherwise 1
     */
    public static int serve(InputStream in, OutputStream out) {
        return EditorSession.serve(in, out) ? 0 : 1;
    }
}
