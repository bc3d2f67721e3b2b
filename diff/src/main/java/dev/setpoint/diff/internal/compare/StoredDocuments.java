package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.Severity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Runs the user's own documents through the new schema. */
final class StoredDocuments {
    private final SchemaVersion before;
    private final SchemaVersion after;
    private final Comparison.Choices choices;

    StoredDocuments(SchemaVersion before, SchemaVersion after, Comparison.Choices choices) {
        this.before = before;
        this.after = after;
        this.choices = choices;
    }

    /** Returns a change for each file that fails. It is a break unless the old schema refused the file too. */
    List<SchemaChange> failures() throws IOException {
        if (choices.stored().isEmpty()) {
            return List.of();
        }
        Map<String, Finding> refusedBefore = firstErrors(byName(before));
        Map<String, Finding> refusedNow = firstErrors(byName(after));
        if (!refusedBefore.isEmpty()
                && !before.root().isMissingNode()
                && !after.root().isMissingNode()) {
            // A document of the root class may be named after another class by chance.
            Set<String> ofRoot = new LinkedHashSet<>(refusedBefore.keySet());
            ofRoot.removeAll(firstErrors(before.validator).keySet());
            Map<String, Finding> asRoot = firstErrors(after.validator);
            refusedBefore.keySet().removeAll(ofRoot);
            ofRoot.forEach(file -> refusedNow.compute(file, (same, error) -> asRoot.get(file)));
        }
        List<SchemaChange> failures = new ArrayList<>();
        refusedNow.forEach((file, error) -> failures.add(new JudgedChange(
                ChangeRule.STORED_DOCUMENT.id,
                refusedBefore.containsKey(file) ? Set.of() : Set.of(BreakKind.DOCUMENTS),
                true,
                (refusedBefore.containsKey(file)
                                ? "both schemas refuse this document: "
                                : "this document is now refused: ")
                        + error.message(),
                Objects.requireNonNullElse(error.hint(), "correct the document"),
                error.file(),
                error.span(),
                Optional.empty())));
        return failures;
    }

    /** A file that is named after a class is an instance of it, as in a LinkML project's examples. */
    private Schema byName(SchemaVersion version) {
        return choices.rootWasNamed() || (!version.isLinkml && !version.root().isMissingNode())
                ? version.validator
                : version.validator.withClassFromName(!version.root().isMissingNode());
    }

    private Map<String, Finding> firstErrors(Schema schema) throws IOException {
        Map<String, Finding> errors = new LinkedHashMap<>();
        Checker.of(schema, choices.limits())
                .check(
                        choices.stored(),
                        (file, report) -> report.findings().stream()
                                .filter(finding -> finding.severity() == Severity.ERROR)
                                .findFirst()
                                .ifPresent(error -> errors.put(file, error)));
        return errors;
    }
}
