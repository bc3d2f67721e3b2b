package dev.setpoint.validator.spi.chart;

import tools.jackson.databind.JsonNode;

/** Adds what a chart names outside its templates: in its defaults, its schema and its list of dependencies. */
final class DeclaredValues {
    static final String GLOBAL = "global";

    private DeclaredValues() {}

    /** Runs after the templates have been read, since it hands all that is known of {@code global} up to the top. */
    static void add(ChartSource chart, KnownValue values) {
        add(chart, values, values);
    }

    private static void add(ChartSource chart, KnownValue values, KnownValue top) {
        addDefaults(chart.defaults(), values);
        chart.schema().name(values);
        for (ChartSource.Subchart subchart : chart.subcharts()) {
            subchart.conditions().forEach(values::dottedPath);
            subchart.tags().forEach(tag -> top.key("tags").key(tag));
            KnownValue inner = values.key(subchart.key());
            if (subchart.chart() == null) {
                inner.takenWhole();
            } else {
                add(subchart.chart(), inner, top);
            }
            if (inner.isFreeForm() || inner.isDoubtful()) {
                values.key(GLOBAL).takenWhole();
            } else if (inner.keys().containsKey(GLOBAL)) {
                values.key(GLOBAL).absorb(inner.key(GLOBAL));
            }
        }
        values.dropBareOthers();
    }

    private static void addDefaults(JsonNode defaults, KnownValue value) {
        if (defaults.isArray()) {
            defaults.forEach(item -> addDefaults(item, value.anyKey()));
        } else if (defaults.isObject() && defaults.isEmpty() && !value.isChartRoot()) {
            value.takenWhole();
        } else {
            defaults.forEachEntry((key, member) -> addDefaults(member, value.key(key)));
        }
    }
}
