package dev.setpoint.validator.internal.margo.artifact;

import static dev.setpoint.validator.internal.margo.artifact.Samples.against;
import static dev.setpoint.validator.internal.margo.artifact.Samples.deployment;
import static dev.setpoint.validator.internal.margo.artifact.Samples.findings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.archive.FileTree;
import dev.setpoint.validator.spi.archive.Unpacker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the checks against what real Helm and Compose do with a value. Both must be on the PATH. */
class HelmAndComposeIT {
    private static final String REFUSED = "refused";
    private static final Pattern NAMED = Pattern.compile("\\.Values\\.([\\w.]+)");

    @TempDir
    Path folder;

    @Test
    void helmAgreesWithTheListOfPointers() throws IOException {
        String plain = template(Samples.PLANT);
        assertThat(plain).contains("kind: ConfigMap");

        Samples.cases().toList().parallelStream().forEach(sample -> {
            String output = template(Samples.PLANT, "--set", sample.assignment());
            assertThat(
                            output.equals(plain)
                                    ? "chart.unread-pointer"
                                    : output.equals(REFUSED) ? "chart.values-schema" : "")
                    .as(sample.assignment())
                    .isEqualTo(sample.rule());
        });
    }

    /** Tries each value that a new chart names, a key inside each, and each with a letter missing. */
    @Test
    void onANewChartEveryPointerWithAnEffectPassesAndEverySlipDoesNot() throws IOException {
        run(folder, Map.of(), "helm", "create", "app");
        run(folder, Map.of(), "helm", "package", "app");
        Path chart = folder.resolve("app-0.1.0.tgz");
        Validator validator = against(chart);
        Set<String> named = new TreeSet<>();
        FileTree files = new Unpacker().folder(folder.resolve("app/templates"));
        files.paths()
                .forEach(path -> NAMED.matcher(files.text(path)).results().forEach(name -> named.add(name.group(1))));
        Function<String, Boolean> warns =
                pointer -> findings(validator, deployment("helm", "0.1.0", pointer + "=7")).stream()
                        .anyMatch(line -> line.contains("chart.unread-pointer"));
        String on = "ingress.enabled=true,autoscaling.enabled=true";
        String plain = template(chart, "--set", on);

        assertThat(findings(validator, deployment("helm", "0.1.0"))).isEmpty();
        assertThat(named).hasSizeGreaterThan(30);
        named.parallelStream().forEach(pointer -> {
            String slip = pointer.substring(0, pointer.length() - 1);
            assertThat(warns.apply(pointer)).as(pointer).isFalse();
            assertThat(warns.apply(slip)).as(slip).isTrue();
            for (String tried : List.of(slip, pointer + ".extra")) {
                if (warns.apply(tried)) {
                    assertThat(template(chart, "--set", on, "--set", tried + "=7"))
                            .as(tried)
                            .isEqualTo(plain);
                }
            }
        });
    }

    @Test
    void variableIsReportedUnreadExactlyIfComposeIgnoresIt() throws IOException {
        Validator validator = against(Samples.write(folder, ComposeCheckTest.PROJECT));
        String plain = run(folder, Map.of("F", "f"), "docker-compose", "config");
        assertThat(plain).contains("image: other");
        assertThat(run(folder, Map.of(), "docker-compose", "config")).isEqualTo(REFUSED);

        for (String name : "A B C D E F G H I J K L PRESET N1 N2 N3 N4 N5".split(" ")) {
            Map<String, String> variables = new HashMap<>(Map.of("F", "f"));
            variables.put(name, "x");
            boolean ignored = run(folder, variables, "docker-compose", "config").equals(plain);

            assertThat(findings(validator, deployment("compose", "1.0.0", name + "=x")).stream()
                            .anyMatch(line -> line.contains("unread")))
                    .as(name)
                    .isEqualTo(ignored);
        }
    }

    private String template(Path chart, String... options) {
        Stream<String> command = Stream.concat(Stream.of("helm", "template", chart.toString()), Stream.of(options));
        return run(folder, Map.of(), command.toArray(String[]::new));
    }

    private static String run(Path directory, Map<String, String> variables, String... command) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().putAll(variables);
        builder.environment().put("HOME", directory.toString());
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return process.onExit().join().exitValue() == 0 ? output : REFUSED;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
