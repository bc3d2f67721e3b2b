package dev.setpoint.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes the inputs of the benchmark. Fleets are made once and kept. */
record Workloads(Path shared, Path work) {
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

    Path publicSchema(String name) {
        return shared.resolve("corpus/linkml/public").resolve(name);
    }

    Path biolink() {
        return work.resolve("biolink/node_modules/biolink-model/data/biolink.yaml");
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
