package dev.setpoint.benchmark;

import dev.setpoint.benchmark.Job.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Prints the growth table: each hard input at a size N and at 10 N, in a heap of 256 MiB. Linear work takes at most ten times as long. */
final class Growth {
    static final String ALL = "growth";

    private Growth() {}

    /** Makes an input of some size in an empty folder, and returns the arguments of the command that works on it. */
    interface Input {
        List<?> write(Path folder, int size) throws IOException, InterruptedException;
    }

    /**
     * One kind of input.
     *
     * @param status the exit status of a run that did its work
     * @param proof a text that such a run prints, so that a run that gives up early is not taken for a quick one
     */
    record Row(String name, String work, int size, int status, String proof, Input input) {}

    static void print(List<Row> rows, Path setpoint, Path work, int runs) throws IOException, InterruptedException {
        System.out.println("| Row | Work | N | At N | At 10 N | Time ratio |\n|---|---|--:|--:|--:|--:|");
        for (Row row : rows) {
            List<Sample> small = new ArrayList<>();
            List<Sample> large = new ArrayList<>();
            for (int run = 0; run < runs; run++) {
                small.add(run(row, row.size(), setpoint, work));
                large.add(run(row, 10 * row.size(), setpoint, work));
            }
            System.out.printf(
                    Locale.ROOT,
                    "| `%s` | %s | %,d | %s | %s | %.2f |%n",
                    row.name(),
                    row.work(),
                    row.size(),
                    Benchmark.figures(small),
                    Benchmark.figures(large),
                    Benchmark.median(large, Sample::seconds) / Benchmark.median(small, Sample::seconds));
        }
    }

    /** Each run has a folder of its own, since a command that finds its last output has less to do. */
    private static Sample run(Row row, int size, Path setpoint, Path work) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(work, row.name());
        try {
            List<Object> words = new ArrayList<>(List.of("env", "SETPOINT_OPTS=-Xmx256m", setpoint));
            words.addAll(row.input().write(folder, size));
            Sample sample = Job.of(words.toArray()).run();
            if (sample.status() != row.status()
                    || !sample.output().contains(row.proof())
                    || sample.output().matches("(?s).*\\[limit\\.(?!findings).*")) {
                String end =
                        sample.output().substring(Math.max(0, sample.output().length() - 600));
                throw new IOException(
                        row.name() + " at " + size + " ended with status " + sample.status() + ":\n" + end);
            }
            return sample;
        } finally {
            Job.of("rm", "-r", folder).succeed();
        }
    }
}
