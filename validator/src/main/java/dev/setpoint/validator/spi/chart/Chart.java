package dev.setpoint.validator.spi.chart;

import dev.setpoint.schema.Finding;
import dev.setpoint.validator.spi.archive.Unpacker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A Helm chart with its subcharts. Thread-safe.
 *
 * <pre>{@code
 * Set<String> topKeys = Chart.read(Path.of("collector-1.4.0.tgz")).values().keys().keySet();
 * }</pre>
 */
public final class Chart {
    private final ChartSource source;
    private final KnownValue values = new KnownValue(null);
    private final JsonNode defaults;
    private final List<String> discouraged;

    private Chart(ChartSource source) {
        this.source = source;
        this.defaults = MergedValues.ofAllSubcharts(source);
        TemplateReads templates = new TemplateReads(source, values);
        DeclaredValues.add(source, values);
        this.discouraged = DiscouragedFeatures.of(source, templates.callsLookup());
    }

    /** Reads a chart's folder or archive. The message of a failure says what is wrong with it. */
    public static Chart read(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return read(Unpacker.bytesOf(path));
        }
        if (!Files.exists(path.resolve(ChartSource.METADATA))) {
            throw ChartSource.noMetadata();
        }
        Unpacker unpacker = new Unpacker();
        return new Chart(ChartSource.of(unpacker.folder(path), unpacker, 0));
    }

    public static Chart read(byte[] archive) throws IOException {
        return new Chart(ChartSource.ofArchive(archive, new Unpacker(), 0));
    }

    public String name() {
        return source.name();
    }

    public String version() {
        return source.metadata().get("version").text();
    }

    /** Returns every value that the chart or a subchart names. */
    public KnownValue values() {
        return values;
    }

    /** Returns the values that the chart has when none are given, with its subcharts'. They must not be changed. */
    public JsonNode defaults() {
        return defaults;
    }

    /**
     * Merges values with the defaults as Helm does, and returns the errors that the schemas of the chart and of its
     * enabled subcharts find. The pointer of each starts at the top of the values.
     */
    public List<Finding> violations(ObjectNode given) {
        boolean hasSchema =
                source.withSubcharts().anyMatch(chart -> chart.schema().exists());
        return hasSchema ? MergedValues.violations(source, given) : List.of();
    }

    /** Words what the chart uses of all that Margo says not to depend on. */
    public List<String> discouragedFeatures() {
        return discouraged;
    }
}
