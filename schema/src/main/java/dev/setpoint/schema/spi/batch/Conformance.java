package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.check.ClassFromName;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Judges examples against what their folder and their {@code # expect: <rule id>} comments say of them. An outcome holds
 * only the surprises: findings that nothing announced, and announced ones that did not come.
 */
final class Conformance {
    private static final RuleId NOT_REJECTED = RuleId.of("example.not-rejected");
    private static final RuleId MISSING_FINDING = RuleId.of("example.missing-finding");

    private final InputCheck check;
    private final Set<String> ignored;

    Conformance(InputCheck check, Set<String> ignored) {
        this.check = check;
        this.ignored = ignored;
    }

    void run(Iterator<Input> examples, boolean valid, Consumer<Outcome> outcomes) {
        List<Document> documents = new ArrayList<>();
        examples.forEachRemaining(example -> {
            // An unreadable file fails, but not for being invalid.
            Checked<Document> read = example.read(check.limits());
            read.value()
                    .ifPresentOrElse(documents::add, () -> outcomes.accept(new Outcome(example.name(), read.report())));
        });
        // As documents they count as named, so an example of no known format is never skipped.
        Iterator<Document> inOrder = documents.iterator();
        check.check(documents.stream().map(Input::of).iterator(), outcome -> {
            Source source = ParsedDocument.partsOf(inOrder.next()).get(0).root().source();
            outcomes.accept(
                    new Outcome(outcome.name(), judge(source, outcome.report().without(ignored), valid)));
        });
    }

    private static Report judge(Source source, Report actual, boolean valid) {
        List<Expectation> expectations = Expectation.in(source);
        Findings unmet = new Findings();
        // A file whose name gives no class, or that reaches a fault of the schema, was neither checked nor rejected.
        boolean checked = actual.findings().stream()
                .noneMatch(finding -> finding.rule().equals(ClassFromName.UNKNOWN.name())
                        || (finding.severity() == Severity.ERROR
                                && finding.rule().startsWith("schema.")));
        if (!valid && checked && expectations.isEmpty()) {
            if (!actual.hasErrors()) {
                unmet.error(
                        NOT_REJECTED,
                        Place.startOf(source),
                        "this example should be invalid, but has no error",
                        "give it a fault, or move it to the valid examples");
            }
            return unmet.report(actual.documents());
        }
        Set<RuleAtLine> found = actual.findings().stream().map(RuleAtLine::of).collect(Collectors.toSet());
        Map<String, Integer> firstLines = new HashMap<>();
        actual.findings()
                .forEach(finding ->
                        firstLines.putIfAbsent(finding.rule(), finding.span().line()));
        Set<RuleAtLine> announced = new HashSet<>();
        for (Expectation expectation : expectations) {
            RuleAtLine expected = new RuleAtLine(expectation.rule(), expectation.line());
            announced.add(expected);
            if (!found.contains(expected)) {
                Integer elsewhere = firstLines.get(expectation.rule());
                unmet.error(
                        MISSING_FINDING,
                        expectation.comment(),
                        Words.quote(expectation.rule()) + " is expected on line " + expectation.line()
                                + ", but is not found there",
                        elsewhere == null
                                ? "correct the example or the comment"
                                : "the rule fires on line " + elsewhere + "; move the comment there");
            }
        }
        List<Finding> surprises = new ArrayList<>(unmet.report().findings());
        for (Finding finding : actual.findings()) {
            boolean excusable = !valid || finding.severity() == Severity.WARNING;
            if (!excusable || !announced.contains(RuleAtLine.of(finding))) {
                surprises.add(finding);
            }
        }
        return new Report(actual.documents(), 0, surprises);
    }

    private record RuleAtLine(String rule, int line) {
        static RuleAtLine of(Finding finding) {
            return new RuleAtLine(finding.rule(), finding.span().line());
        }
    }
}
