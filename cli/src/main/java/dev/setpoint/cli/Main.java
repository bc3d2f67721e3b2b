package dev.setpoint.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(new Dispatcher(Terminal.ofProcess()).run(List.of(args)));
    }

    /** Runs a command in this process, on streams that are no terminal, and returns its exit status. */
    public static int run(List<String> args, InputStream in, OutputStream out, OutputStream err) {
        return new Dispatcher(Terminal.of(in, out, err)).run(args);
    }
}
