package dev.setpoint.cli;

import dev.setpoint.schema.spi.batch.Parallel;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Runnable command = () -> System.exit(new Dispatcher(Terminal.ofProcess()).run(List.of(args)));
        Thread thread = new Thread(null, command, "setpoint", Parallel.DEEP_STACK);
        // The JVM would otherwise end with 0, which says that all is well.
        thread.setUncaughtExceptionHandler((failed, error) -> {
            System.err.println("setpoint: " + error);
            System.exit(Exit.CANNOT_RUN);
        });
        thread.start();
    }

    /** Runs a command in this process, on streams that are no terminal, and returns its exit status. */
    public static int run(List<String> args, InputStream in, OutputStream out, OutputStream err) {
        return new Dispatcher(Terminal.of(in, out, err)).run(args);
    }
}
