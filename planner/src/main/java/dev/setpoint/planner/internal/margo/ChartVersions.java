package dev.setpoint.planner.internal.margo;

import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields;

/** The two spellings of a chart's version. An OCI tag cannot hold {@code +}, so Helm and rc3 write {@code _} for it. */
final class ChartVersions {
    private ChartVersions() {}

    static String asVersion(Component chart) {
        String revision =
                chart.properties().get(ComponentPropertiesFields.REVISION).text();
        return isInRegistry(chart) ? revision.replace('_', '+') : revision;
    }

    static String asTag(Component chart) {
        String revision =
                chart.properties().get(ComponentPropertiesFields.REVISION).text();
        return isInRegistry(chart) ? revision.replace('+', '_') : revision;
    }

    /** Elsewhere the revision may be a Git branch, in which {@code _} means itself. */
    private static boolean isInRegistry(Component chart) {
        return chart.properties()
                .get(ComponentPropertiesFields.REPOSITORY)
                .text()
                .startsWith("oci://");
    }
}
