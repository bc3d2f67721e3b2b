package dev.setpoint.validator.internal.margo.revision;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Binds a document without errors to the classes of its revision, moving and respelling what it takes from others. */
public final class Binding {
    private Binding() {}

    /** A mixed document that lacks a field of its nearest revision may still have all that another one needs. */
    public static Checked<?> of(RevisionMatch match, Class<?> preferred) {
        for (Revision revision : Revision.MODELLED) {
            // Every revision writes a manifest alike. Its URLs hint at one, but their start is the server's choice.
            if (match.kind() == DocumentKind.MANIFEST
                    && match.kind().schemaIn(revision).modelClass() == preferred) {
                return bind(match, revision, match.root(), List.of());
            }
        }
        for (Revision revision : Stream.concat(Stream.of(match.revision()), Revision.MODELLED.stream())
                .distinct()
                .toList()) {
            Node tree = match.editFor(revision).result();
            List<Violation> violations = match.schemaIn(revision).violations(tree, new Findings());
            if (violations.stream().noneMatch(violation -> violation.problem().severity() == Severity.ERROR)) {
                return bind(match, revision, tree, violations);
            }
        }
        TreeEdit edit = match.editFor(match.revision());
        OpenApiMetadata.complete(match, edit);
        return bind(match, match.revision(), edit.result(), List.of());
    }

    private static Checked<?> bind(RevisionMatch match, Revision revision, Node tree, List<Violation> violations) {
        Set<Node> asText = violations.stream()
                .filter(Violation::keepsText)
                .map(Violation::node)
                .collect(Collectors.toSet());
        return Binder.bind(tree, match.kind().schemaIn(revision).modelClass(), new Findings(), asText::contains);
    }
}
