package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Fix;
import dev.setpoint.schema.Span;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.rules.RuleBook;
import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Findings as a SARIF 2.1.0 log, with the help of each rule that fired. */
public final class SarifPrinter implements FindingsPrinter {
    private final Screen screen;
    private final String version;
    private final List<Finding> findings = new ArrayList<>();

    public SarifPrinter(Screen screen, String version) {
        this.screen = screen;
        this.version = version;
    }

    @Override
    public void print(Outcome outcome) {
        findings.addAll(outcome.report().findings());
    }

    @Override
    public void finish(Tally tally) {
        ObjectNode log = JsonNodeFactory.instance
                .objectNode()
                .put(
                        "$schema",
                        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ArrayNode rules = run.putObject("tool")
                .putObject("driver")
                .put("name", "setpoint")
                .put("version", version)
                .putArray("rules");
        List<String> ids =
                findings.stream().map(Finding::rule).distinct().sorted().toList();
        ids.forEach(id -> describe(id, rules.addObject()));
        ArrayNode results = run.put("columnKind", "unicodeCodePoints").putArray("results");
        findings.forEach(finding -> describe(finding, ids.indexOf(finding.rule()), results.addObject()));
        screen.print(JsonWriter.pretty(log));
    }

    private static void describe(String id, ObjectNode descriptor) {
        descriptor.put("id", id);
        // A user's schema may bring rule ids of its own.
        RuleBook.builtIn().find(id).ifPresent(rule -> {
            descriptor.putObject("shortDescription").put("text", rule.summary());
            descriptor.putObject("fullDescription").put("text", rule.reason());
            descriptor.putObject("help").put("text", rule.toText()).put("markdown", rule.toMarkdown());
            descriptor
                    .putObject("defaultConfiguration")
                    .put("level", rule.severity().toString());
        });
    }

    private static void describe(Finding finding, int ruleIndex, ObjectNode result) {
        result.put("ruleId", finding.rule())
                .put("ruleIndex", ruleIndex)
                .put("level", finding.severity().toString());
        String hint = finding.hint();
        result.putObject("message").put("text", literal(finding.message() + (hint == null ? "" : "\nhint: " + hint)));
        ObjectNode location = result.putArray("locations").addObject().putObject("physicalLocation");
        location.putObject("artifactLocation").put("uri", uri(finding.file()));
        describe(finding.span(), location.putObject("region"));
        result.putObject("properties").put("pointer", finding.pointer());
        finding.fixes()
                .forEach(fix -> describe(
                        fix, finding.file(), result.withArrayProperty("fixes").addObject()));
    }

    private static void describe(Fix fix, String file, ObjectNode object) {
        object.putObject("description").put("text", literal(fix.title()));
        ObjectNode change = object.putArray("artifactChanges").addObject();
        change.putObject("artifactLocation").put("uri", uri(file));
        for (Fix.Edit edit : fix.edits()) {
            ObjectNode replacement = change.withArrayProperty("replacements").addObject();
            describe(edit.span(), replacement.putObject("deletedRegion"));
            replacement.putObject("insertedContent").put("text", edit.text());
        }
        object.putObject("properties").put("automatic", fix.automatic());
    }

    private static void describe(Span span, ObjectNode region) {
        region.put("startLine", span.line())
                .put("startColumn", span.column())
                .put("endLine", span.endLine())
                .put("endColumn", span.endColumn());
    }

    /** In a SARIF message, braces are placeholders and {@code [text](target)} is a link. */
    private static String literal(String text) {
        String unlinked = text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
        return unlinked.replace("{", "{{").replace("}", "}}");
    }

    private static String uri(String file) {
        Path path = Path.of(file).normalize();
        if (path.isAbsolute()) {
            return path.toUri().toASCIIString();
        }
        String encoded = URLEncoder.encode(path.toString().replace(File.separatorChar, '/'), StandardCharsets.UTF_8);
        return encoded.replace("+", "%20").replace("%2F", "/");
    }
}
