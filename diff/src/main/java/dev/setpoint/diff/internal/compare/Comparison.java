package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.FormulaReader;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.load.SchemaBundle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.MissingNode;

/** Compares two compiled schemas, pass by pass. */
public final class Comparison {
    private static final Set<String> GROWTH =
            Set.of(ChangeRule.FIELD_ADDED.id, ChangeRule.VALUE_ADDED.id, ChangeRule.DEFINITION_ADDED.id);

    private Comparison() {}

    /**
     * What the user has chosen.
     *
     * @param rootWasNamed whether both schemas were compiled for one class
     * @param strict whether a new optional field of an open object counts as a break
     * @param edition that of the generated Java
     * @param stored files and folders of documents to check against the new schema
     */
    public record Choices(
            boolean rootWasNamed, boolean strict, int edition, List<Path> stored, Set<String> ignored, Limits limits) {}

    public static SchemaChanges of(SchemaBundle older, SchemaBundle newer, Choices choices) throws IOException {
        Formulas formulas = new Formulas();
        Counterparts counterparts = new Counterparts(older.model(), newer.model());
        SchemaVersion before = new SchemaVersion(
                older, new FormulaReader(older.model(), formulas, counterparts::identityOfOld), choices.limits());
        SchemaVersion after = new SchemaVersion(
                newer, new FormulaReader(newer.model(), formulas, counterparts::identityOfNew), choices.limits());
        Pairing pairing = new Pairing(before, after, counterparts, formulas);

        boolean isSame = counterparts.areAllWrittenAlike();
        // LinkML says more than its JSON Schema holds, so only the two together can be passed over.
        if (!isSame || before.isLinkml == after.isLinkml) {
            new DefinitionComparison(pairing).compare(choices.rootWasNamed());
            pairing.run();
            new Prover(pairing).run(choices.strict());
        }
        if (!isSame) {
            new JavaComparison(pairing).compare(fileOf(older), fileOf(newer), choices.edition());
        }

        List<SchemaChange> changes = new ArrayList<>(pairing.edits.all().stream()
                .flatMap(edit -> edit.finish().stream())
                .sorted(Comparator.comparing(SchemaChange::file)
                        .thenComparingInt(it -> it.span().line())
                        .thenComparingInt(it -> it.span().column()))
                .toList());
        changes.addAll(new StoredDocuments(before, after, choices).failures());
        changes.removeIf(change -> choices.ignored().contains(change.rule()));
        SchemaChanges.Increment increment = incrementFor(changes);
        return new Outcome(
                List.copyOf(changes),
                increment,
                View.written(before.sourceOf(MissingNode.getInstance()), "version")
                        .flatMap(it -> raised(it.text(), increment)));
    }

    /** The result of a comparison. */
    public record Outcome(List<SchemaChange> changes, Increment increment, Optional<String> nextVersion)
            implements SchemaChanges {}

    private static Path fileOf(SchemaBundle bundle) {
        return bundle.files().stream().findFirst().orElse(Path.of("schema.yaml"));
    }

    private static SchemaChanges.Increment incrementFor(List<SchemaChange> changes) {
        if (changes.stream().anyMatch(change -> change.breaksAny(BreakKind.major()))) {
            return SchemaChanges.Increment.MAJOR;
        } else if (changes.stream().anyMatch(change -> !change.breaks().isEmpty() || GROWTH.contains(change.rule()))) {
            return SchemaChanges.Increment.MINOR;
        }
        return changes.isEmpty() ? SchemaChanges.Increment.NONE : SchemaChanges.Increment.PATCH;
    }

    private static Optional<String> raised(String version, SchemaChanges.Increment increment) {
        if (!version.matches("v?[0-9]{1,9}(\\.[0-9]{1,9}){2}")) {
            return Optional.empty();
        }
        int[] parts = Stream.of(version.replace("v", "").split("\\."))
                .mapToInt(Integer::parseInt)
                .toArray();
        return Optional.of((version.startsWith("v") ? "v" : "")
                + switch (increment) {
                    case MAJOR -> (parts[0] + 1) + ".0.0";
                    case MINOR -> parts[0] + "." + (parts[1] + 1) + ".0";
                    case PATCH -> parts[0] + "." + parts[1] + "." + (parts[2] + 1);
                    case NONE -> parts[0] + "." + parts[1] + "." + parts[2];
                });
    }
}
