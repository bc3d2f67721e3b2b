package dev.setpoint.cli.internal.output;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import org.jspecify.annotations.Nullable;

/** Drops what is written once the reader of a pipe has gone, as {@code head} does by right. Any other failure is passed on. */
final class PipeTolerantStream extends FilterOutputStream {
    private boolean readerGone;

    PipeTolerantStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            if (!readerGone) {
                out.write(bytes, offset, length);
            }
        } catch (IOException e) {
            String reason = String.valueOf(e.getMessage());
            readerGone = reason.contains("pipe") || reason.equals(wordsForABrokenPipe());
            if (!readerGone) {
                throw e;
            }
        }
    }

    /** Java gives no error number, only the system's words in the user's language. Breaking a pipe of our own reveals them. */
    private static @Nullable String wordsForABrokenPipe() {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
                return null;
            }
        } catch (IOException e) {
            return e.getMessage();
        }
    }
}
