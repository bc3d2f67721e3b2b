package dev.setpoint.benchmark;

import dev.setpoint.benchmark.Growth.Row;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The rows of the growth table for a rollout to many devices, made of the manual's example. */
record FleetCommands(Path setpoint, Path example) {
    private static final int DEVICES = 500;

    List<Row> rows() {
        return List.of(
                new Row(
                        "install",
                        "`instantiate`, N devices with a row each",
                        DEVICES,
                        0,
                        "new, 0 changed",
                        this::install),
                new Row("upgrade", "`instantiate` over N deployments", DEVICES, 0, " 0 new", this::upgrade),
                new Row(
                        "publish",
                        "`bundle --per-device`, N devices",
                        DEVICES,
                        0,
                        "written, 0 unchanged",
                        this::publish),
                review("review", "markdown", "to update"),
                review("review-page", "html", "</html>"),
                status("status", "json", "\"current\""),
                status("status-page", "html", "</html>"));
    }

    private Row review(String name, String format, String proof) {
        return new Row(
                name,
                "`plan --base --format " + format + "`, an upgrade of N devices",
                DEVICES,
                0,
                proof,
                (folder, count) -> {
                    List<Object> upgrade = upgrade(folder, count);
                    for (String words : List.of(
                            "init -q", "add fleet", "-c user.name=a -c user.email=a@example.com commit -qm first")) {
                        Job.of(Stream.concat(Stream.of("git", "-C", folder), Stream.of(words.split(" ")))
                                        .toArray())
                                .succeed();
                    }
                    run(upgrade);
                    return List.of(
                            "plan",
                            "--base",
                            "HEAD",
                            folder.resolve("fleet"),
                            "--application",
                            example.resolve("apps"),
                            "--format",
                            format);
                });
    }

    private Row status(String name, String format, String proof) {
        return new Row(
                name,
                "`status --format " + format + "`, N deployments, bundles and reports",
                DEVICES,
                0,
                proof,
                (folder, count) -> {
                    run(publish(folder, count));
                    Path reports = Files.createDirectory(folder.resolve("reports"));
                    for (int i = 0; i < count; i++) {
                        UUID id = UUID.nameUUIDFromBytes(
                                ("setpoint/margo/flaw-finder/line-" + i).getBytes(StandardCharsets.UTF_8));
                        Files.writeString(reports.resolve(i + ".json"), """
                        {"deploymentId": "%s", "adoptedManifestVersion": 1, "status": {"state": "installed"},
                         "components": [{"name": "finder", "state": "installed"}]}
                        """.formatted(id));
                    }
                    return List.of(
                            "status",
                            folder.resolve("fleet"),
                            folder.resolve("published"),
                            reports,
                            "--strict",
                            "--format",
                            format);
                });
    }

    private List<Object> install(Path folder, int count) throws IOException {
        Path devices = Files.createDirectory(folder.resolve("devices"));
        String device = Files.readString(example.resolve("devices/line-1.json"));
        StringBuilder sites = new StringBuilder("device,line\n");
        for (int i = 0; i < count; i++) {
            Files.writeString(devices.resolve(i + ".json"), device.replace("line-1", "line-" + i));
            sites.append("line-").append(i).append(",site-").append(i).append('\n');
        }
        return instantiate(folder, "1.0.0", "--sites", Files.writeString(folder.resolve("sites.csv"), sites));
    }

    private List<Object> upgrade(Path folder, int count) throws IOException, InterruptedException {
        prepare(folder, count);
        return instantiate(folder, "1.1.0", "--set", "keepImages=false");
    }

    private List<Object> publish(Path folder, int count) throws IOException, InterruptedException {
        prepare(folder, count);
        return List.of("bundle", folder.resolve("fleet"), "--out", folder.resolve("published"), "--per-device");
    }

    private void prepare(Path folder, int count) throws IOException, InterruptedException {
        run(install(folder, count));
    }

    private void run(List<Object> arguments) throws IOException, InterruptedException {
        List<Object> words = new ArrayList<>(List.of(setpoint));
        words.addAll(arguments);
        Job.of(words.toArray()).succeed();
    }

    private List<Object> instantiate(Path folder, String version, String option, Object value) {
        Path description = example.resolve("apps/flaw-finder-" + version + ".yaml");
        return List.of(
                "instantiate",
                description,
                "--device",
                folder.resolve("devices"),
                "--out",
                folder.resolve("fleet"),
                option,
                value);
    }
}
