package dev.setpoint.cli.internal.output;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Standard output or standard error: UTF-8 with {@code \n} on every system, and coloured only where that is wanted. */
public final class Screen {
    /** The colours in use, by their ANSI codes. */
    public enum Colour {
        BOLD("1"),
        FAINT("2"),
        RED("31"),
        GREEN("32"),
        YELLOW("33"),
        CYAN("36");

        private final String code;

        Colour(String code) {
            this.code = code;
        }
    }

    private final OutputStream stream;
    private final PrintWriter writer;
    private final boolean terminal;
    private final boolean coloured;

    public Screen(OutputStream stream, boolean terminal, boolean coloured) {
        this.stream = new PipeTolerantStream(stream);
        this.writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(this.stream, StandardCharsets.UTF_8)));
        this.terminal = terminal;
        this.coloured = coloured;
    }

    /** Returns the bytes below the writer, for a protocol that counts them. */
    public OutputStream stream() {
        return stream;
    }

    public PrintWriter writer() {
        return writer;
    }

    public boolean isTerminal() {
        return terminal;
    }

    public boolean isColoured() {
        return coloured;
    }

    public void print(String text) {
        writer.print(text);
    }

    public void println(String line) {
        writer.print(line);
        writer.print('\n');
    }

    public String paint(Colour colour, String text) {
        return coloured ? "\033[" + colour.code + "m" + text + "\033[0m" : text;
    }
}
