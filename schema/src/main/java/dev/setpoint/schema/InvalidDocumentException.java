package dev.setpoint.schema;

/** Thrown to a caller who asks for the value of a document that has errors. */
public final class InvalidDocumentException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Report report;

    public InvalidDocumentException(Report report) {
        super(report.toString());
        this.report = report;
    }

    public Report report() {
        return report;
    }
}
