package dev.setpoint.benchmark;

import static dev.setpoint.benchmark.HardChecks.LINKML;
import static dev.setpoint.benchmark.HardChecks.list;
import static dev.setpoint.benchmark.HardChecks.mapping;

import dev.setpoint.benchmark.Growth.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** The rows of the growth table for the commands other than {@code validate}. */
record HardCommands(Path setpoint) {

    List<Row> rows() {
        return List.of(
                new Row(
                        "backquote",
                        "`generate --java`, an unpaired backquote in a description of N characters",
                        5000,
                        0,
                        "",
                        (folder, n) -> generate(
                                folder,
                                write(
                                        folder,
                                        "in/hard.yaml",
                                        LINKML + "classes: {A: {description: 'A `" + "word ".repeat(n / 5)
                                                + "', attributes: {a: {}}}}"))),
                new Row(
                        "subclasses",
                        "`generate --java`, N designated subclasses",
                        200,
                        0,
                        "",
                        HardCommands::subclasses),
                new Row(
                        "imports",
                        "`generate --java`, N schemas that import N shared classes",
                        30,
                        0,
                        "",
                        HardCommands::imports),
                new Row(
                        "containers",
                        "`render`, N `managedContainerSpec` entries",
                        200,
                        0,
                        "",
                        HardCommands::containers),
                new Row("patch", "`patch` that names one container N times", 500, 0, "V499", HardCommands::patch),
                new Row(
                        "plan-secrets",
                        "`plan`, N secrets and N changes from a scalar to a list",
                        2000,
                        0,
                        "site0",
                        HardCommands::plan),
                new Row(
                        "expect",
                        "`test`, N unmet `# expect:` comments",
                        2000,
                        1,
                        "value.type",
                        (folder, n) -> List.of(
                                "test",
                                        write(
                                                        folder,
                                                        "in/invalid/data.yaml",
                                                        lines(n, i -> "f" + i + ": 1 # expect: value.type"))
                                                .getParent()
                                                .getParent(),
                                "--schema", write(folder, "schema.yaml", "type: object"))),
                new Row(
                        "archive",
                        "`verify`, an archive of N deployments of 100 kB",
                        120,
                        0,
                        "Verified",
                        this::archive));
    }

    private static List<?> subclasses(Path folder, int count) throws IOException {
        return generate(
                folder,
                write(
                        folder,
                        "in/hard.yaml",
                        LINKML + """
                classes:
                  Root: {tree_root: true, attributes: {item: {range: Base}}}
                  Base: {abstract: true, attributes: {kind: {designates_type: true}}}
                """
                                + lines(count, i -> "  Sub" + i + ": {is_a: Base, attributes: {own" + i + ": {}}}")));
    }

    private static List<?> imports(Path folder, int count) throws IOException {
        write(
                folder,
                "in/shared.yaml",
                LINKML + "classes: "
                        + mapping(count, i -> "Shared" + i + ": {attributes: {a: {}, b: {range: integer}}}"));
        for (int i = 0; i < count; i++) {
            write(folder, "in/own" + i + ".yaml", """
                    id: https://example.com/own%1$d
                    name: own%1$d
                    imports: [shared]
                    classes: {Own%1$d: {tree_root: true, attributes: {part: {range: Shared%1$d}}}}
                    """.formatted(i));
        }
        return generate(folder, folder.resolve("in"));
    }

    private static List<?> containers(Path folder, int count) throws IOException {
        Path base =
                write(folder, "base.yaml", """
                apiVersion: apps/v1
                kind: Deployment
                metadata: {name: web}
                spec:
                  selector: {matchLabels: {app: web}}
                  template:
                    metadata: {labels: {app: web}}
                    spec:
                      containers:
                """ + lines(count, i -> "        - {name: c" + i + ", image: 'web:1.0'}"));
        Path component = write(
                folder, "component.yaml", """
                apiVersion: setpoint.dev/v1alpha1
                kind: Component
                metadata: {name: web}
                spec:
                  managedContainerSpec:
                """ + lines(count, i -> "    - {name: c" + i + ", imagePullPolicy: Always}"));
        return List.of("render", component, base, "--out", folder.resolve("out"));
    }

    private static List<?> patch(Path folder, int count) throws IOException {
        return List.of(
                "patch",
                write(
                        folder,
                        "pod.yaml",
                        "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: web, image: 'web:1.0'}]}"),
                write(
                        folder,
                        "patch.yaml",
                        "spec:\n  containers: "
                                + list(count, i -> "{name: web, env: [{name: V" + i + ", value: x}]}")));
    }

    private static List<?> plan(Path folder, int count) throws IOException {
        String secrets = lines(count, i -> parameter("password" + i, "hidden-" + i));
        return List.of(
                "plan",
                write(folder, "old.yaml", deployment(0, secrets + lines(count, i -> parameter("site" + i, "a")))),
                write(folder, "new.yaml", deployment(0, secrets + lines(count, i -> parameter("site" + i, "[a]")))));
    }

    private List<?> archive(Path folder, int count) throws IOException, InterruptedException {
        for (int i = 0; i < count; i++) {
            write(folder, "in/d" + i + ".yaml", deployment(i, parameter("text", "x".repeat(100_000))));
        }
        Job.of(setpoint, "bundle", folder.resolve("in"), "--out", folder.resolve("out"))
                .succeed();
        return List.of("verify", folder.resolve("out"));
    }

    private static String deployment(int index, String parameters) {
        return String.format(Locale.ROOT, """
                apiVersion: application.margo.org/v1alpha1
                kind: ApplicationDeployment
                metadata:
                  annotations: {applicationId: com-example-web, id: 5d1f0c52-7b0e-4c57-9a44-%1$012d}
                  name: web-%1$d
                  namespace: plant
                spec:
                  deploymentProfile:
                    type: helm.v3
                    components: [{name: web-%1$d, properties: {repository: 'oci://registry.example.com/web', revision: 1.0.0}}]
                  parameters:
                """, index) + parameters.replace("COMPONENT", "web-" + index);
    }

    private static String parameter(String name, String value) {
        return "    " + name + ": {value: " + value + ", targets: [{pointer: " + name + ", components: [COMPONENT]}]}";
    }

    private static List<?> generate(Path folder, Path schemas) {
        return List.of("generate", schemas, "--java", folder.resolve("out"), "--package", "hard");
    }

    private static String lines(int count, IntFunction<String> line) {
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < count; i++) {
            lines.append(line.apply(i)).append('\n');
        }
        return lines.toString();
    }

    private static Path write(Path folder, String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
