package dev.setpoint.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the common commands on sample files, for the JVM to archive the classes that they load. The launcher starts
 * later commands from that archive; it holds classes only, and nothing of any user's files.
 */
final class Rehearsal {
    private Rehearsal() {}

    /** Takes the folder of samples, and a folder to write into. */
    public static void main(String[] args) {
        for (List<String> command : commands(Path.of(args[0]), Path.of(args[1]))) {
            Main.run(command, InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err);
        }
        // The way in of a real process has classes of its own, and ends this one.
        Main.main(new String[] {
            "validate", Path.of(args[0], "old", "deployment.yaml").toString()
        });
    }

    static List<List<String>> commands(Path samples, Path scratch) {
        String old = samples.resolve("old").toString();
        String changed = samples.resolve("new").toString();
        String faulty = samples.resolve("faulty").toString();
        String schema = samples.resolve("schema.yaml").toString();
        return List.of(
                List.of("validate", old),
                List.of("validate", faulty),
                List.of("validate", faulty, "--format", "json"),
                List.of("validate", faulty, "--schema", schema, "--max-depth", "50"),
                List.of(
                        "generate",
                        schema,
                        "--json-schema",
                        scratch.resolve("schema.json").toString()),
                List.of("render", old),
                List.of("plan", old, changed),
                List.of("validate", "--help"));
    }
}
