package dev.setpoint.schema.spi.report;

/** The stable name of a check, written {@code subject.fault}. Users search for it and ignore findings by it. */
public record RuleId(String name) {
    public static RuleId of(String name) {
        return new RuleId(name);
    }

    @Override
    public String toString() {
        return name;
    }
}
