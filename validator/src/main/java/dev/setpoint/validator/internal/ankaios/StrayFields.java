package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.AccessRuleFields;
import dev.setpoint.validator.spi.names.ankaios.CompleteStateFields;
import dev.setpoint.validator.spi.names.ankaios.TagFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Judges the keys that Ankaios would ignore. One that was meant to do something is an error. */
final class StrayFields {
    private static final RuleId MISSPELT = RuleId.of("field.misspelt");

    /** Words too common to say where a key was meant to be. */
    private static final Set<String> COMMON = Set.of(
            AccessRuleFields.TYPE,
            TagFields.KEY,
            TagFields.VALUE,
            WorkloadFileFields.OWNER,
            WorkloadFileFields.MODE,
            CompleteStateFields.AGENTS,
            CompleteStateFields.WORKLOAD_STATES,
            CompleteStateFields.EFFECTIVE_STATE);

    private final Findings findings;

    StrayFields(Findings findings) {
        this.findings = findings;
    }

    /** Returns the field that a member is, or was meant to be and can be read as. Reports it unless it is one. */
    Optional<String> fieldOf(Node member, ManifestObject kind) {
        String name = member.name();
        if (kind.fields().contains(name)) {
            return Optional.of(name);
        }
        if (findings.hasErrorAt(member.key())) {
            return Optional.empty();
        }
        Optional<String> meant = Spelling.closest(name, kind.fields());
        Optional<ManifestObject> home = meant.isPresent() ? Optional.empty() : homeOf(member, kind);
        if (meant.isPresent()) {
            misspelt(member, meant.get(), kind);
        } else if (home.isPresent()) {
            misplaced(member, home.get());
        } else {
            ignored(member, kind);
        }
        return meant.filter(field -> !member.parent().has(field));
    }

    /** Returns the field of a state that a key beside {@code desiredState} stands for, and reports it. */
    Optional<String> fieldOfState(Node member) {
        if (ManifestObject.COMPLETE_STATE.fields().contains(member.name())) {
            return Optional.empty();
        }
        Optional<String> field = Spelling.closest(member.name(), ManifestObject.STATE.fields());
        field.ifPresent(name -> findings.error(
                CommonRules.FIELD_MISPLACED,
                member.key(),
                Words.quote(member.name()) + " stands beside `desiredState`, where Ankaios ignores it",
                "move it inside `desiredState`" + (name.equals(member.name()) ? "" : ", as " + Words.quote(name))));
        return field;
    }

    /** Whether an entry of {@code workloads} is only a field with the wrong indentation, which is then reported. */
    boolean isFieldAmongWorkloads(Node entry) {
        boolean hasOwnFields = entry.members().stream()
                .anyMatch(member -> ManifestObject.WORKLOAD.fields().contains(member.name()));
        Optional<ManifestObject> home = Stream.of(ManifestObject.STATE, ManifestObject.WORKLOAD)
                .filter(kind -> !hasOwnFields && kind.fields().contains(entry.name()))
                .findFirst();
        home.ifPresent(kind -> findings.error(
                CommonRules.FIELD_MISPLACED,
                entry.key(),
                Words.quote(entry.name()) + " is indented like the name of a workload",
                "it belongs " + kind.location()));
        return home.isPresent();
    }

    private void misspelt(Node member, String field, ManifestObject kind) {
        findings.add(Problem.error(
                        MISSPELT,
                        member.key(),
                        Words.quote(member.name()) + " is not a field, so Ankaios would ignore it",
                        (member.parent().has(field) ? "remove it, or move its content into " : "write ")
                                + Words.quote(field))
                .respeltAs(kind.fields()));
    }

    private void misplaced(Node member, ManifestObject home) {
        findings.error(
                CommonRules.FIELD_MISPLACED,
                member.key(),
                Words.quote(member.name()) + " is not a field here, so Ankaios would ignore it",
                "it belongs " + home.location());
    }

    private void ignored(Node member, ManifestObject kind) {
        String hint = member.name().equals("<<")
                ? "Ankaios merges nothing; write the fields out, or use an alias for a whole value"
                : "remove it; the fields here are " + Words.allOf(kind.fields());
        findings.warning(
                CommonRules.FIELD_UNKNOWN,
                member.key(),
                "Ankaios ignores the unknown field " + Words.quote(member.name()),
                hint);
    }

    private static Optional<ManifestObject> homeOf(Node member, ManifestObject kind) {
        String name = member.name();
        if (kind == ManifestObject.WORKLOAD
                && member.parent().has(WorkloadFields.FILES)
                && ManifestObject.FILE.fields().contains(name)) {
            return Optional.of(ManifestObject.FILE);
        }
        return Arrays.stream(ManifestObject.values())
                .filter(other -> !COMMON.contains(name) && other.fields().contains(name))
                .findFirst();
    }
}
