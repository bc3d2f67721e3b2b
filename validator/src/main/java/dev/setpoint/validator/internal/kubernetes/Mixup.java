package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.check.Violation;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field, or a form of one, that people bring along from a related kind, and that spelling alone cannot explain.
 *
 * @param pointer where it is written, with {@code *} for any item of a list
 * @param standsFor the field that belongs in its place, or the empty string if the same mapping has none
 */
public record Mixup(String pointer, String standsFor, String hint) {

    /** Returns a field that has another name here. */
    public static Mixup renamed(String pointer, String name) {
        return new Mixup(pointer, name, "here the field is `" + name + "`");
    }

    /** Returns a field that holds text here, and a mapping elsewhere. */
    public static Mixup structured(String pointer, String hint) {
        return new Mixup(pointer, "", hint);
    }

    /** Returns the violation's problem with the hint of the mixup behind it, or null if it only follows from one. */
    static @Nullable Problem explain(Violation violation, List<Mixup> mixups) {
        Node node = violation.node();
        Problem problem = violation.problem();
        boolean isStray = violation.kind() == Violation.Kind.UNKNOWN_FIELD
                || (violation.kind() == Violation.Kind.WRONG_TYPE && node.isMapping());
        for (Mixup mixup : mixups) {
            if (isStray && mixup.isAt(node)) {
                boolean renames = !mixup.standsFor.isEmpty() && !node.parent().has(mixup.standsFor);
                return Problem.error(problem.rule(), problem.place(), problem.message(), mixup.hint)
                        .fixedBy(renames ? List.of(Repair.respell(node.key(), mixup.standsFor)) : List.of());
            }
            if (violation.kind() == Violation.Kind.MISSING_FIELD
                    && violation.fields().contains(mixup.standsFor)
                    && node.members().stream().anyMatch(mixup::isAt)) {
                return null;
            }
        }
        return problem;
    }

    private boolean isAt(Node node) {
        return node.pointer()
                .replaceAll("/[0-9]++/", "/*/")
                .replaceFirst("^/items/\\*", "")
                .equals(pointer);
    }
}
