package dev.setpoint.schema;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A report, and the value that was worked out if the report has no errors. */
public final class Checked<T> {
    private final @Nullable T value;
    private final Report report;

    private Checked(@Nullable T value, Report report) {
        this.value = value;
        this.report = report;
    }

    /** Pairs a value with its report. The value is dropped if the report has errors. */
    public static <T> Checked<T> of(T value, Report report) {
        return new Checked<>(report.hasErrors() ? null : value, report);
    }

    /** Returns a result without a value; the report must have an error that says why. */
    public static <T> Checked<T> failed(Report report) {
        if (!report.hasErrors()) {
            throw new IllegalArgumentException("a failed result needs an error in its report");
        }
        return new Checked<>(null, report);
    }

    /** Returns the value, which is present exactly when the report has no errors. */
    public Optional<T> value() {
        return Optional.ofNullable(value);
    }

    public Report report() {
        return report;
    }

    /**
     * Returns the value.
     *
     * @throws InvalidDocumentException with the report, if it has errors
     */
    public T orElseThrow() {
        if (value == null) {
            throw new InvalidDocumentException(report);
        }
        return value;
    }

    /** Applies a function to the value, if there is one, and keeps the report. */
    public <R> Checked<R> map(Function<? super T, ? extends R> function) {
        return new Checked<>(value == null ? null : function.apply(value), report);
    }

    @Override
    public String toString() {
        return report.toString();
    }
}
