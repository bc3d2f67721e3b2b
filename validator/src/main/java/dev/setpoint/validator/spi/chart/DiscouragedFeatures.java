package dev.setpoint.validator.spi.chart;

import dev.setpoint.validator.spi.archive.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds what Margo says that a chart must not depend on, since a device need not install it with Helm itself. */
final class DiscouragedFeatures {
    /** A test hook runs only when somebody asks for it, so no installation depends on one. */
    private static final Pattern HOOK =
            Pattern.compile("^[ \\t]*+[\"']?helm\\.sh/hook[\"']?:.*(?:pre|post|crd)-", Pattern.MULTILINE);

    private static final Pattern CRD = Pattern.compile("^kind: *+[\"']?CustomResourceDefinition", Pattern.MULTILINE);

    private DiscouragedFeatures() {}

    static List<String> of(ChartSource chart, boolean callsLookup) {
        List<String> features = new ArrayList<>();
        if (callsLookup) {
            features.add("`lookup`");
        }
        if (chart.withSubcharts().anyMatch(part -> inTemplates(part, HOOK))) {
            features.add("hooks");
        }
        if (chart.withSubcharts()
                .anyMatch(part -> !part.files().under("crds").paths().isEmpty() || inTemplates(part, CRD))) {
            features.add("CRDs");
        }
        if (chart.metadata().get("apiVersion").scalarText().orElse("v1").equals("v1")) {
            features.add("chart API v1");
        }
        return List.copyOf(features);
    }

    private static boolean inTemplates(ChartSource chart, Pattern pattern) {
        FileTree templates = chart.files().under("templates");
        return !chart.isLibrary()
                && templates.paths().stream()
                        .anyMatch(path -> pattern.matcher(templates.text(path)).find());
    }
}
