package dev.setpoint.cli;

import dev.setpoint.cli.internal.output.Progress;
import dev.setpoint.cli.internal.output.Screen;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** The three standard streams of a command, and the running count on the last of them. */
record Terminal(InputStream in, Screen out, Screen err, Progress progress) {
    private Terminal(InputStream in, Screen out, Screen err) {
        this(in, out, err, new Progress(err, System::nanoTime));
    }

    static Terminal of(InputStream in, OutputStream out, OutputStream err) {
        return new Terminal(in, new Screen(out, false, false), new Screen(err, false, false));
    }

    static Terminal ofProcess() {
        // Not System.out, which would hide a full disk from us.
        return new Terminal(System.in, screen(FileDescriptor.out, "out"), screen(FileDescriptor.err, "err"));
    }

    private static Screen screen(FileDescriptor descriptor, String name) {
        // The launcher sets the property, since Java cannot ask about each stream.
        boolean terminal =
                System.getProperty("setpoint.terminals", "").contains(name) && !"dumb".equals(System.getenv("TERM"));
        String noColour = System.getenv("NO_COLOR");
        return new Screen(
                new FileOutputStream(descriptor), terminal, terminal && (noColour == null || noColour.isEmpty()));
    }
}
