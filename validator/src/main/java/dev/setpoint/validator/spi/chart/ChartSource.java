package dev.setpoint.validator.spi.chart;

import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.archive.FileTree;
import dev.setpoint.validator.spi.archive.Unpacker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * The files of one chart, parsed.
 *
 * @param defaults its own {@code values.yaml}
 */
record ChartSource(FileTree files, Node metadata, ObjectNode defaults, ValuesSchema schema, List<Subchart> subcharts) {
    static final String METADATA = "Chart.yaml";

    private static final int DEEPEST_SUBCHART = 10;

    /** Aliases multiply a subchart, so a small archive could stand for any number of them. */
    private static final int MOST_SUBCHARTS = 2_000;

    /**
     * A chart as another one uses it.
     *
     * @param key its alias or name, under which its values lie
     * @param declaration its entry in {@code dependencies}, which is absent if it is there without one
     * @param chart null if it is declared but not there
     */
    record Subchart(String key, Node declaration, @Nullable ChartSource chart) {
        /** Returns the dotted paths of the values that switch it on or off. */
        List<String> conditions() {
            return Arrays.stream(declaration.get("condition").text().split(",", -1))
                    .map(String::strip)
                    .filter(path -> !path.isEmpty())
                    .toList();
        }

        List<String> tags() {
            return declaration.get("tags").items().stream().map(Node::text).toList();
        }
    }

    static ChartSource ofArchive(byte[] archive, Unpacker unpacker, int depth) throws IOException {
        FileTree all = FileTree.of(unpacker.entries(archive));
        for (String top : all.topNames()) {
            if (all.paths().contains(top + "/" + METADATA)) {
                return of(all.under(top), unpacker, depth);
            }
        }
        throw new IOException("it has no folder with a " + METADATA);
    }

    static ChartSource of(FileTree files, Unpacker unpacker, int depth) throws IOException {
        if (depth > DEEPEST_SUBCHART) {
            throw new IOException("its subcharts are nested more than " + DEEPEST_SUBCHART + " deep");
        }
        Node metadata = HelmYaml.read(files, METADATA);
        if (!metadata.get("name").isScalar()) {
            throw new IOException("its " + METADATA + " has no name");
        }
        Node declared = metadata.has("dependencies") ? metadata : HelmYaml.read(files, "requirements.yaml");
        ChartSource chart = new ChartSource(
                files,
                metadata,
                HelmYaml.values(files, "values.yaml"),
                ValuesSchema.of(files),
                subcharts(declared.get("dependencies").items(), vendored(files.under("charts"), unpacker, depth)));
        if (chart.withSubcharts().count() > MOST_SUBCHARTS) {
            throw new IOException("it has more than " + MOST_SUBCHARTS + " subcharts");
        }
        return chart;
    }

    static IOException noMetadata() {
        return new IOException("it has no " + METADATA);
    }

    String name() {
        return metadata.get("name").text();
    }

    boolean isLibrary() {
        return metadata.get("type").text().equals("library");
    }

    /** Returns this chart and all below it, each after those below it. */
    Stream<ChartSource> withSubcharts() {
        return Stream.concat(
                subcharts.stream()
                        .flatMap(subchart -> Stream.ofNullable(subchart.chart()))
                        .flatMap(ChartSource::withSubcharts),
                Stream.of(this));
    }

    private static List<ChartSource> vendored(FileTree charts, Unpacker unpacker, int depth) throws IOException {
        List<ChartSource> found = new ArrayList<>();
        for (String name : charts.topNames()) {
            if (name.startsWith("_") || name.startsWith(".")) {
                continue;
            }
            try {
                if (charts.paths().contains(name + "/" + METADATA)) {
                    found.add(of(charts.under(name), unpacker, depth + 1));
                } else if (name.endsWith(".tgz") && charts.paths().contains(name)) {
                    found.add(ofArchive(charts.bytes(name).orElseThrow(), unpacker, depth + 1));
                }
            } catch (IOException e) {
                throw new IOException("in " + Words.quote("charts/" + name) + ", " + IoFailures.reason(e), e);
            }
        }
        return found;
    }

    private static List<Subchart> subcharts(List<Node> declarations, List<ChartSource> vendored) {
        List<Subchart> subcharts = new ArrayList<>();
        Set<String> declared = new HashSet<>();
        for (Node declaration : declarations) {
            String name = declaration.get("name").text();
            String version = declaration.get("version").text();
            ChartSource chart = vendored.stream()
                    .filter(candidate -> candidate.name().equals(name))
                    .max(Comparator.comparing(candidate ->
                            candidate.metadata.get("version").text().equals(version)))
                    .orElse(null);
            String alias = declaration.get("alias").scalarText().orElse("");
            subcharts.add(new Subchart(alias.isEmpty() ? name : alias, declaration, chart));
            declared.add(name);
        }
        for (ChartSource chart : vendored) {
            if (declared.add(chart.name())) {
                subcharts.add(new Subchart(chart.name(), Node.absent(chart.metadata.source()), chart));
            }
        }
        return subcharts;
    }
}
