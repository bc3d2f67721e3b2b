package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.check.CheckedTree;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.check.ReferenceCheck;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Checks every input against one LinkML schema, and then the references between them. */
public record SetCheck(CompiledSchema schema, Limits limits) implements InputCheck {

    private record Part(CheckedTree tree, Findings findings) {}

    /** An input that could not be read has a report and no parts. */
    private record Read(String name, Report report, List<Part> parts) {}

    /** Throws {@link IllegalArgumentException} for a JSON Schema. */
    public static SetCheck of(Schema schema, Limits limits) {
        CompiledSchema compiled = CompiledSchema.of(schema);
        if (!compiled.model().isLinkml()) {
            throw new IllegalArgumentException(
                    "only a LinkML schema has references to check together, and this is a JSON Schema");
        }
        return new SetCheck(compiled, limits);
    }

    @Override
    public void check(Iterator<Input> inputs, Consumer<Outcome> outcomes) {
        List<Read> all = new ArrayList<>();
        Parallel.map(inputs, this::read, all::add);
        ReferenceCheck references = new ReferenceCheck(schema.model());
        List<Source> failed = new ArrayList<>();
        for (Read read : all) {
            if (read.parts.isEmpty()) {
                failed.add(new Source(read.name, ""));
            }
            for (Part part : read.parts) {
                if (part.tree.data().exists()) {
                    references.add(part.tree, part.findings);
                } else {
                    failed.add(part.tree.data().source());
                }
            }
        }
        references.finish(new Unparsed(failed));
        for (Read read : all) {
            Stream<Report> reports = read.parts.stream().map(part -> part.findings.report());
            outcomes.accept(new Outcome(
                    read.name,
                    Report.combine(
                            Stream.concat(Stream.of(read.report), reports).toList())));
        }
    }

    @Override
    public boolean relatesInputs() {
        return true;
    }

    private Read read(Input input) {
        Checked<Document> read = input.read(limits);
        List<Part> parts = new ArrayList<>();
        for (ParsedDocument document : read.value().map(ParsedDocument::partsOf).orElse(List.of())) {
            Findings findings = document.newFindings();
            parts.add(new Part(schema.checkDocument(document, findings), findings));
        }
        return new Read(input.name(), read.report(), parts);
    }
}
