package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.text.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Findings as a JUnit XML report, with one test case for each file. */
public final class JunitPrinter implements FindingsPrinter {
    private final Screen screen;
    private final boolean strict;
    private final List<Outcome> outcomes = new ArrayList<>();

    /** When strict, a warning fails its test case, as it fails the run. */
    public JunitPrinter(Screen screen, boolean strict) {
        this.screen = screen;
        this.strict = strict;
    }

    @Override
    public void print(Outcome outcome) {
        outcomes.add(outcome);
    }

    @Override
    public void finish(Tally tally) {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(screen.writer());
            xml.writeStartDocument("UTF-8", "1.0");
            startSuite("testsuites", xml);
            startSuite("testsuite", xml);
            xml.writeAttribute(
                    "skipped",
                    Long.toString(outcomes.stream()
                            .filter(outcome -> isSkipped(outcome.report()))
                            .count()));
            for (Outcome outcome : outcomes) {
                writeCase(outcome, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
            screen.println("");
        } catch (XMLStreamException e) {
            throw new IllegalStateException("the JUnit report is not well-formed", e);
        }
    }

    private void startSuite(String element, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        xml.writeAttribute("name", "setpoint");
        xml.writeAttribute("tests", Integer.toString(outcomes.size()));
        xml.writeAttribute(
                "failures",
                Long.toString(outcomes.stream()
                        .filter(outcome -> failure(outcome.report()).isPresent())
                        .count()));
        xml.writeAttribute("errors", "0");
    }

    private void writeCase(Outcome outcome, XMLStreamWriter xml) throws XMLStreamException {
        Report report = outcome.report();
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "setpoint");
        xml.writeAttribute("name", legal(outcome.name()));
        if (isSkipped(report)) {
            xml.writeEmptyElement("skipped");
            xml.writeAttribute("message", "no known format");
        } else if (!report.findings().isEmpty()) {
            Optional<Finding> failure = failure(report);
            xml.writeStartElement(failure.isPresent() ? "failure" : "system-out");
            if (failure.isPresent()) {
                xml.writeAttribute("type", legal(failure.get().rule()));
                xml.writeAttribute("message", legal(failure.get().message()));
            }
            for (Finding finding : report.findings()) {
                String hint = finding.hint();
                xml.writeCharacters(
                        legal(finding.toString()) + (hint == null ? "" : "\n  hint: " + legal(hint)) + "\n");
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private Optional<Finding> failure(Report report) {
        return report.findings().stream()
                .filter(finding -> strict || finding.severity() == Severity.ERROR)
                .findFirst();
    }

    private static boolean isSkipped(Report report) {
        return report.documents() == 0 && report.findings().isEmpty();
    }

    /** XML 1.0 has no way to write control characters or the two non-characters. */
    private static String legal(String text) {
        return Printable.of(text).replace("\uFFFE", "\\uFFFE").replace("\uFFFF", "\\uFFFF");
    }
}
