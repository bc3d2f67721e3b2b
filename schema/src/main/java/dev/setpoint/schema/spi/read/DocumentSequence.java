package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Findings;
import java.util.List;

/** An input that holds several YAML documents. */
final class DocumentSequence implements Document {
    private final byte[] bytes;
    private final List<Document> parts;

    DocumentSequence(byte[] bytes, List<ParsedDocument> parts) {
        this.bytes = bytes;
        this.parts = List.copyOf(parts);
    }

    @Override
    public String name() {
        return parts.get(0).name();
    }

    @Override
    public byte[] bytes() {
        return bytes.clone();
    }

    @Override
    public List<Document> split() {
        return parts;
    }

    @Override
    public Report report() {
        return Report.combine(parts.stream().map(Document::report).toList());
    }

    @Override
    public <T> Checked<T> bind(Class<T> type) {
        Findings findings = new Findings();
        return Binder.bind(ParsedDocument.onlyRoot(this, findings), type, findings);
    }

    @Override
    public String toString() {
        return name();
    }
}
