package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes deployments of one component, {@code app}, and checks them against an artifact. */
final class Samples {
    static final Path PLANT = Path.of("src/test/resources/artifacts/plant").toAbsolutePath();

    private Samples() {}

    /** A line of {@code pointers.txt}. The rule is empty if the value breaks none. */
    record Case(String assignment, String rule, String words) {}

    static Stream<Case> cases() throws IOException {
        return Files.readAllLines(PLANT.resolveSibling("pointers.txt")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> (line + " |  | ").split(" \\| ", -1))
                .map(parts -> new Case(parts[0], parts[1], parts[2]));
    }

    /** Each assignment is {@code POINTER=VALUE}, with the value as YAML. The first is on line 11. */
    static Document deployment(String type, String revision, String... assignments) {
        StringBuilder text = new StringBuilder("""
                id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
                metadata: {name: kiln, namespace: plant, deviceId: line-1}
                spec:
                  applicationId: kiln
                  deploymentProfile:
                    type: %s
                    components:
                      - name: app
                        properties: {repository: "oci://registry.example.com/app", revision: %s}
                  parameters:%s
                """.formatted(type, revision, assignments.length == 0 ? " {}" : ""));
        for (int i = 0; i < assignments.length; i++) {
            String[] parts = assignments[i].split("=", 2);
            text.append("    p%d: {value: %s, targets: [{pointer: '%s', components: [app]}]}\n"
                    .formatted(i, parts[1], parts[0]));
        }
        return Document.of(text.toString(), "deployment.yaml");
    }

    static Validator against(Path artifact) {
        return Validator.builder().artifact("app", artifact).build();
    }

    /** Words each finding as {@code line severity rule: message; hint}. */
    static List<String> findings(Validator validator, Document document) {
        return validator.validate(document).findings().stream()
                .map(found -> found.span().line() + " " + found.severity() + " " + found.rule() + ": " + found.message()
                        + "; " + found.hint())
                .toList();
    }

    /** Writes files, given as names and texts in turn. */
    static Path write(Path folder, String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            Files.createDirectories(folder.resolve(files[i]).getParent());
            Files.writeString(folder.resolve(files[i]), files[i + 1]);
        }
        return folder;
    }
}
