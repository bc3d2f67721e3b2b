package dev.setpoint.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A command line, run as a whole process. */
record Job(List<String> command) {

    /** What one process did. */
    record Sample(int status, double seconds, double mebibytes, String output) {}

    static Job of(Object... words) {
        return new Job(Arrays.stream(words).map(String::valueOf).toList());
    }

    /** Returns the same command, held to the first core that this process may use. */
    Job onOneCore() throws IOException {
        String allowed = Files.readString(Path.of("/proc/self/status"));
        String core = allowed.replaceFirst("(?s).*Cpus_allowed_list:\\s*(\\d+).*", "$1");
        List<String> held = new ArrayList<>(List.of("taskset", "-c", core));
        held.addAll(command);
        return new Job(held);
    }

    Sample run() throws IOException, InterruptedException {
        Path usage = Files.createTempFile("usage", ".txt");
        Path output = Files.createTempFile("output", ".txt");
        try {
            List<String> timed = new ArrayList<>(List.of("time", "-q", "-f", "%M", "-o", usage.toString()));
            timed.addAll(command);
            ProcessBuilder process =
                    new ProcessBuilder(timed).redirectErrorStream(true).redirectOutput(output.toFile());
            long start = System.nanoTime();
            int status = process.start().waitFor();
            double seconds = (System.nanoTime() - start) / 1e9;
            return new Sample(
                    status,
                    seconds,
                    Long.parseLong(Files.readString(usage).strip()) / 1024.0,
                    Files.readString(output));
        } finally {
            Files.delete(usage);
            Files.delete(output);
        }
    }

    Sample succeed() throws IOException, InterruptedException {
        Sample sample = run();
        if (sample.status() != 0) {
            throw new IOException(command + " failed:\n" + sample.output());
        }
        return sample;
    }

    /** Makes sure that a tool is not quick for doing nothing: it must fail, and name the planted fault. */
    void reject(String fault) throws IOException, InterruptedException {
        Sample sample = run();
        if (sample.status() == 0 || !sample.output().contains(fault)) {
            throw new IOException(command + " did not report " + fault + ":\n" + sample.output());
        }
    }
}
