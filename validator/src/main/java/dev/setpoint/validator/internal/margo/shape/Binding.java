package dev.setpoint.validator.internal.margo.shape;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.view.Revision;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Binds a document without errors to the classes of its revision, moving and respelling what it takes from others. */
public final class Binding {
    private Binding() {}

    /** A mixed document that lacks a field of its nearest revision may still have all that another one needs. */
    public static Checked<?> of(Shape shape) {
        for (Revision revision : Stream.concat(Stream.of(shape.revision()), Revision.MODELLED.stream())
                .distinct()
                .toList()) {
            Node tree = shape.rewriteAs(revision).result();
            List<Violation> violations = Schemas.of(shape.kind(), revision).violations(tree, new Findings());
            if (violations.stream().noneMatch(violation -> violation.problem().severity() == Severity.ERROR)) {
                return bind(shape, revision, tree, violations);
            }
        }
        return bind(shape, shape.revision(), shape.rewriteAs(shape.revision()).result(), List.of());
    }

    private static Checked<?> bind(Shape shape, Revision revision, Node tree, List<Violation> violations) {
        Set<Node> asText = violations.stream()
                .filter(Violation::keepsText)
                .map(Violation::node)
                .collect(Collectors.toSet());
        return Binder.bind(tree, Schemas.modelClass(shape.kind(), revision), new Findings(), asText::contains);
    }
}
