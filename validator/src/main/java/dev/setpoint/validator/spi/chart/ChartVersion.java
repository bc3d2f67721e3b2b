package dev.setpoint.validator.spi.chart;

/** Compares a chart's version with a {@code revision}, as Helm does when it looks for one. */
public final class ChartVersion {
    private ChartVersion() {}

    /** A leading {@code v} does not count, {@code _} stands for {@code +}, and build metadata may be left out. */
    public static boolean isMeantBy(String version, String revision) {
        return plain(version).equals(plain(revision)) || plain(version).startsWith(plain(revision) + "+");
    }

    private static String plain(String version) {
        return version.substring(version.startsWith("v") ? 1 : 0).replace('_', '+');
    }
}
