package dev.setpoint.benchmark;

import dev.setpoint.benchmark.Job.Sample;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Times how long the language server takes from a keystroke to its diagnostics, in a large workspace. */
final class Typing {
    static final String ROW = "typing";

    private static final int DOCUMENTS = 5000;
    private static final int KEYSTROKES_PER_RUN = 10;

    private final InputStream in;
    private final OutputStream out;

    private Typing(Process server) {
        this.in = new BufferedInputStream(server.getInputStream());
        this.out = server.getOutputStream();
    }

    static void print(Path setpoint, Workloads workloads, int runs) throws IOException, InterruptedException {
        Path fleet = workloads.fleet(DOCUMENTS).toAbsolutePath();
        Path file = Workloads.lastFile(fleet);
        Job validate = Job.of(setpoint, "validate", file);
        validate.succeed();
        List<Sample> cold = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            cold.add(validate.succeed());
        }
        double whole = Benchmark.median(cold, Sample::seconds);
        System.out.println("| 5,000 documents | First diagnostics | A keystroke | One cold `validate` | Time ratio |");
        System.out.println("|---|--:|--:|--:|--:|");
        Path settings = fleet.resolve(".setpoint.yaml");
        try {
            for (boolean together : List.of(false, true)) {
                if (together) {
                    Files.writeString(settings, "version: 1\ntogether: true\n");
                }
                List<Sample> delays = session(setpoint, fleet, file, runs * KEYSTROKES_PER_RUN);
                double keystroke = Benchmark.median(delays.subList(1, delays.size()), Sample::seconds);
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %.2f s | %.1f ms | %.2f s | %.3f |%n",
                        together ? "With `together`" : "Without settings",
                        delays.get(0).seconds(),
                        keystroke * 1000,
                        whole,
                        keystroke / whole);
            }
        } finally {
            Files.deleteIfExists(settings);
        }
        System.out.println();
    }

    /** Returns the delay of opening a file, the server's start included, and then that of each keystroke. */
    private static List<Sample> session(Path setpoint, Path folder, Path file, int keystrokes) throws IOException {
        String text = Files.readString(file);
        String document = "\"textDocument\":{\"uri\":" + quoted(file.toUri().toString()) + ",\"version\":";
        List<Sample> delays = new ArrayList<>();
        long start = System.nanoTime();
        Process server = new ProcessBuilder(setpoint.toString(), "lsp")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            Typing client = new Typing(server);
            client.send(
                    "\"id\":1,\"method\":\"initialize\"",
                    "\"capabilities\":{},\"rootUri\":" + quoted(folder.toUri().toString()));
            client.await("\"capabilities\"");
            client.send(
                    "\"method\":\"textDocument/didOpen\"",
                    document + "0,\"languageId\":\"yaml\",\"text\":" + quoted(text) + "}");
            client.await("publishDiagnostics");
            delays.add(since(start));
            for (int version = 1; version <= keystrokes; version++) {
                // Each text has a fault of its own, so that only a real check of it gives the awaited answer.
                String fault = "not-a-uuid-" + version + "x";
                String changed = quoted(text.replaceFirst(" id: .*", " id: " + fault));
                start = System.nanoTime();
                client.send(
                        "\"method\":\"textDocument/didChange\"",
                        document + version + "},\"contentChanges\":[{\"text\":" + changed + "}]");
                if (!client.await("publishDiagnostics").contains(fault)) {
                    throw new IOException("the language server did not report " + fault);
                }
                delays.add(since(start));
            }
        } finally {
            server.destroy();
        }
        return delays;
    }

    private void send(String head, String params) throws IOException {
        byte[] body =
                ("{\"jsonrpc\":\"2.0\"," + head + ",\"params\":{" + params + "}}").getBytes(StandardCharsets.UTF_8);
        out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
        out.write(body);
        out.flush();
    }

    /** Returns the next message that holds a text. */
    private String await(String wanted) throws IOException {
        String message = "";
        while (!message.contains(wanted)) {
            StringBuilder header = new StringBuilder();
            while (header.indexOf("\r\n\r\n") < 0) {
                int next = in.read();
                if (next < 0) {
                    throw new EOFException("the language server ended");
                }
                header.append((char) next);
            }
            int length = Integer.parseInt(header.toString().replaceAll("\\D", ""));
            message = new String(in.readNBytes(length), StandardCharsets.UTF_8);
        }
        return message;
    }

    private static Sample since(long start) {
        return new Sample(0, (System.nanoTime() - start) / 1e9, 0, "");
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
}
