package dev.setpoint.benchmark;

import dev.setpoint.benchmark.Job.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Prints one row for each comparison: medians of runs that take turns, after one run of each that is not counted. */
public final class Benchmark {
    private static final List<String> ROWS =
            List.of("fleet", "one-core", "scale", "file", "metamodel", "nmdc", "chemrof", "biolink", "plan");
    private static final int FLEET = 20_000;

    private final Path setpoint;
    private final Path install;
    private final Path work;
    private final Workloads workloads;

    private record Comparison(String work, Job ours, String against, Job theirs) {}

    private Benchmark(Path root, Path shared, Path work) {
        this.setpoint = root.resolve("setpoint");
        this.install = root.resolve("examples/benchmark/install-peers");
        this.work = work;
        this.workloads = new Workloads(shared, work);
    }

    public static void main(String[] args) throws InterruptedException {
        Benchmark benchmark = new Benchmark(Path.of(args[0]), Path.of(args[1]), Path.of(args[2]));
        List<String> rows = List.of(args).subList(3, args.length);
        int runs = 7;
        if (rows.size() > 1 && rows.get(0).equals("--runs") && rows.get(1).matches("[1-9][0-9]{0,3}")) {
            runs = Integer.parseInt(rows.get(1));
            rows = rows.subList(2, rows.size());
        }
        try {
            benchmark.run(rows, runs);
        } catch (IOException e) {
            System.err.println("benchmark: " + e.getMessage());
            System.exit(2);
        }
    }

    private void run(List<String> chosen, int runs) throws IOException, InterruptedException {
        List<Growth.Row> growth = new ArrayList<>(HardChecks.deep());
        growth.addAll(HardChecks.wide());
        growth.addAll(new HardCommands(setpoint).rows());
        growth.addAll(new FleetCommands(setpoint, setpoint.resolveSibling("examples/fleet")).rows());
        List<String> known = Stream.of(
                        ROWS,
                        List.of(Typing.ROW, Growth.ALL),
                        growth.stream().map(Growth.Row::name).toList())
                .flatMap(List::stream)
                .toList();
        if (!chosen.stream().allMatch(row -> known.contains(row) || isSchema(row))) {
            throw new IOException("usage: run [--runs N] [ROW...], where a row is a LinkML file or one of " + known);
        }
        List<String> compared = chosen.isEmpty()
                ? ROWS
                : chosen.stream()
                        .filter(row -> ROWS.contains(row) || isSchema(row))
                        .toList();
        if (!compared.isEmpty()) {
            Job.of(install, work).succeed();
            confirmRejections();
            System.out.println(
                    "| Work | Setpoint | Against | Its figures | Time ratio | Memory ratio |\n|---|--:|---|--:|--:|--:|");
            for (String row : compared) {
                System.out.println(measure(comparison(row), runs));
            }
            System.out.println();
        }
        if (chosen.isEmpty() || chosen.contains(Typing.ROW)) {
            Typing.print(setpoint, workloads, runs);
        }
        growth.removeIf(row -> !chosen.isEmpty() && !chosen.contains(Growth.ALL) && !chosen.contains(row.name()));
        if (!growth.isEmpty()) {
            // The launcher builds Setpoint at its first run, which is not to be timed.
            Job.of(setpoint, "--version").succeed();
            Growth.print(growth, setpoint, work, runs);
        }
    }

    private void confirmRejections() throws IOException, InterruptedException {
        Files.writeString(
                jsonSchema(),
                peer("gen-json-schema", "--closed", "-t", "DesiredState", workloads.upstreamSchema())
                        .succeed()
                        .output());
        Path faulty = workloads.faultyFleet();
        Job.of(setpoint, "validate", faulty).reject("not-a-uuid");
        Job.of(setpoint, "plan", workloads.fleet(1), faulty).reject("not-a-uuid");
        ajv(faulty).reject("/metadata/annotations/id");
        linkmlValidate(Workloads.lastFile(faulty)).reject("not-a-uuid");
    }

    private Comparison comparison(String row) throws IOException, InterruptedException {
        Path fleet = workloads.fleet(FLEET);
        Job validate = Job.of(setpoint, "validate", fleet);
        Path file = Workloads.lastFile(fleet);
        return switch (row) {
            case "fleet" -> new Comparison("`validate`, 20,000 files", validate, "Ajv with js-yaml", ajv(fleet));
            case "one-core" ->
                new Comparison(
                        "`validate`, 20,000 files, both held to one core",
                        validate.onOneCore(),
                        "Ajv with js-yaml",
                        ajv(fleet).onOneCore());
            case "scale" ->
                new Comparison(
                        "`validate`, 200,000 files",
                        Job.of(setpoint, "validate", workloads.fleet(10 * FLEET)),
                        "Setpoint, 20,000 files",
                        validate);
            case "file" ->
                new Comparison(
                        "`validate`, one file",
                        Job.of(setpoint, "validate", file),
                        "`linkml-validate`",
                        linkmlValidate(file));
            case "metamodel" -> generation("the LinkML metamodel", workloads.metamodel());
            case "nmdc" -> generation("NMDC", workloads.publicSchema("nmdc/schema/nmdc.yaml"));
            case "chemrof" -> generation("ChEMROF", workloads.publicSchema("chemrof/chemrof.yaml"));
            case "biolink" -> generation("Biolink", workloads.biolink());
            case "plan" ->
                new Comparison(
                        "`plan`, 20,000 files of which 1% differ",
                        Job.of(setpoint, "plan", fleet, workloads.changedFleet(FLEET)),
                        "Setpoint's `validate`",
                        validate);
            default -> generation(row, Path.of(row));
        };
    }

    private static boolean isSchema(String row) {
        return row.matches(".*\\.ya?ml") && Files.isRegularFile(Path.of(row));
    }

    private Comparison generation(String name, Path schema) {
        return new Comparison(
                "`generate --json-schema`, " + name,
                Job.of(setpoint, "generate", schema, "--json-schema", work.resolve("generated.json")),
                "`gen-json-schema`",
                peer("gen-json-schema", schema));
    }

    private static String measure(Comparison comparison, int runs) throws IOException, InterruptedException {
        comparison.ours().succeed();
        comparison.theirs().succeed();
        List<Sample> ours = new ArrayList<>();
        List<Sample> theirs = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            ours.add(comparison.ours().succeed());
            theirs.add(comparison.theirs().succeed());
        }
        return String.format(
                Locale.ROOT,
                "| %s | %s | %s | %s | %.2f | %.2f |",
                comparison.work(),
                figures(ours),
                comparison.against(),
                figures(theirs),
                median(ours, Sample::seconds) / median(theirs, Sample::seconds),
                median(ours, Sample::mebibytes) / median(theirs, Sample::mebibytes));
    }

    static String figures(List<Sample> samples) {
        return String.format(
                Locale.ROOT, "%.2f s, %.0f MiB", median(samples, Sample::seconds), median(samples, Sample::mebibytes));
    }

    static double median(List<Sample> samples, ToDoubleFunction<Sample> figure) {
        double[] sorted = samples.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private Job ajv(Path fleet) {
        return Job.of("node", work.resolve("ajv/ajv-fleet.cjs"), jsonSchema(), fleet);
    }

    private Job linkmlValidate(Path file) {
        return peer("linkml-validate", "-s", workloads.upstreamSchema(), "-C", "DesiredState", file);
    }

    private Job peer(String program, Object... args) {
        // Python's warnings would end up in the generated schema.
        List<Object> words = new ArrayList<>(List.of(
                "env", "PYTHONWARNINGS=ignore", work.resolve("linkml/bin").resolve(program)));
        words.addAll(List.of(args));
        return Job.of(words.toArray());
    }

    private Path jsonSchema() {
        return work.resolve("upstream.schema.json");
    }
}
