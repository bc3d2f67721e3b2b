package dev.setpoint.schema;

import dev.setpoint.schema.spi.text.Quoting;
import java.io.Writer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** Writes a report as the findings object of {@code --format json}. */
final class ReportJson {
    private static final JsonFactory JSON =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    private ReportJson() {}

    static void write(Report report, Writer out) {
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), out)) {
            json.writeStartObject()
                    .writeNumberProperty("documents", report.documents())
                    .writeNumberProperty("skipped", report.skipped())
                    .writeNumberProperty("errors", report.errors())
                    .writeNumberProperty("warnings", report.warnings())
                    .writeArrayPropertyStart("findings");
            report.findings().forEach(finding -> write(finding, json));
            json.writeEndArray().writeEndObject();
        }
    }

    private static void write(Finding finding, JsonGenerator json) {
        json.writeStartObject();
        writeText("rule", finding.rule(), json);
        writeText("severity", finding.severity().toString(), json);
        writeText("message", finding.message(), json);
        if (finding.hint() != null) {
            writeText("hint", finding.hint(), json);
        }
        writeText("file", finding.file(), json);
        write(finding.span(), json);
        writeText("pointer", finding.pointer(), json);
        if (!finding.fixes().isEmpty()) {
            json.writeArrayPropertyStart("fixes");
            finding.fixes().forEach(fix -> write(fix, json));
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private static void write(Fix fix, JsonGenerator json) {
        writeText("title", fix.title(), json.writeStartObject());
        json.writeBooleanProperty("automatic", fix.automatic()).writeArrayPropertyStart("edits");
        for (Fix.Edit edit : fix.edits()) {
            write(edit.span(), json.writeStartObject());
            writeText("text", edit.text(), json);
            json.writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }

    private static void write(Span span, JsonGenerator json) {
        json.writeNumberProperty("line", span.line())
                .writeNumberProperty("column", span.column())
                .writeNumberProperty("endLine", span.endLine())
                .writeNumberProperty("endColumn", span.endColumn());
    }

    /** Jackson escapes only what JSON requires, which leaves characters that a terminal obeys. */
    private static void writeText(String name, String text, JsonGenerator json) {
        StringBuilder quoted = new StringBuilder();
        Quoting.appendQuoted(text, quoted);
        json.writeName(name).writeRawValue(quoted.toString());
    }
}
