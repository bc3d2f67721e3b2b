package dev.setpoint.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the inputs of the benchmark. Fleets are made once and kept. */
record Workloads(Path shared, Path work) {
    static final int CLASSES = 350;
    static final int SLOTS = 700;

    Path fleet(int size) throws IOException, InterruptedException {
        return fleet("fleet-" + size, size);
    }

    /** Returns a fleet in which every hundredth file has another value for its first parameter. */
    Path changedFleet(int size) throws IOException, InterruptedException {
        Path fleet = fleet("changed-" + size, size);
        List<Path> files = files(fleet);
        for (int i = 0; i < files.size(); i += 100) {
            Files.writeString(
                    files.get(i), Files.readString(files.get(i)).replaceFirst(" value: .*", " value: changed"));
        }
        return fleet;
    }

    /** Returns a fleet whose last file has an id that is no UUID. */
    Path faultyFleet() throws IOException, InterruptedException {
        Path fleet = fleet("faulty", 1000);
        Path last = lastFile(fleet);
        Files.writeString(last, Files.readString(last).replaceFirst(" id: .*", " id: not-a-uuid"));
        return fleet;
    }

    Path upstreamSchema() {
        return shared.resolve("corpus/margo/linkml/desired-state-pr1.linkml.yaml");
    }

    Path metamodel() {
        return shared.resolve("corpus/linkml/real/metamodel/meta.yaml");
    }

    /** Writes a schema of real size: a class tree with mixins, names with spaces, references and slot usage. */
    Path largeSchema() throws IOException {
        Random random = new Random(1);
        List<String> types = List.of("string", "integer", "float", "boolean", "date", "uriorcurie");
        StringBuilder yaml = new StringBuilder("""
                id: https://example.com/large
                name: large
                prefixes: {linkml: "https://w3id.org/linkml/", large: "https://example.com/large/"}
                default_prefix: large
                default_range: string
                imports: [linkml:types]
                slots:
                  id: {identifier: true}
                """);
        for (int slot = 1; slot < SLOTS; slot++) {
            String range = slot % 5 == 0
                    ? "thing " + (30 + random.nextInt(CLASSES - 30))
                    : types.get(random.nextInt(types.size()));
            yaml.append("  slot " + slot + ": {description: Slot " + slot + "., range: " + range + ", multivalued: "
                    + (slot % 3 == 0) + "}\n");
        }
        yaml.append("classes:\n  thing 0: {slots: [id]}\n");
        for (int index = 1; index < CLASSES; index++) {
            String slots = Stream.of(2 * index - 1, 2 * index)
                    .map(slot -> "slot " + slot)
                    .collect(Collectors.joining(", "));
            yaml.append("  thing " + index + ":\n    description: Class " + index + ".\n    slots: [" + slots + "]\n");
            if (index < 30) {
                yaml.append("    mixin: true\n").append(index > 3 ? "    is_a: thing " + index / 2 + "\n" : "");
            } else {
                yaml.append("    is_a: thing " + (index < 34 ? 0 : 30 + (index - 34) / 3) + "\n");
                yaml.append("    mixins: [thing " + (1 + random.nextInt(29)) + "]\n");
                yaml.append("    slot_usage: {slot " + 2 * index + ": {required: true}}\n");
            }
        }
        return Files.writeString(work.resolve("large.yaml"), yaml);
    }

    static Path lastFile(Path fleet) throws IOException {
        List<Path> files = files(fleet);
        return files.get(files.size() - 1);
    }

    private static List<Path> files(Path fleet) throws IOException {
        try (Stream<Path> all = Files.walk(fleet)) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private Path fleet(String name, int size) throws IOException, InterruptedException {
        Path fleet = work.resolve(name);
        if (!Files.exists(fleet)) {
            // Renamed when whole, so that an interrupted run leaves no short fleet to be timed later.
            Path partial = work.resolve(name + ".partial");
            Job.of("python3", shared.resolve("tools/make-fleet"), partial, size).succeed();
            Files.move(partial, fleet);
        }
        return fleet;
    }
}
