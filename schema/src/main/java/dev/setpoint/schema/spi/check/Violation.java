package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.tree.Node;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * One mistake, as a format sees it before it becomes a finding.
 *
 * @param node the offending value or key; for a field that is not allowed, its value; for a missing one, the object
 * @param fields the fields concerned: several where one finding covers them, none where the node is no member
 * @param closest the field or value that was probably meant
 * @param allowed the fields or values that the schema allows here, where it lists them
 * @param keepsText whether the node is a plain scalar that is to be taken as its written text
 */
public record Violation(
        Kind kind,
        Node node,
        List<String> fields,
        Optional<String> closest,
        Collection<String> allowed,
        boolean keepsText,
        Problem problem) {

    /** The sorts of mistake that a format may want to treat in its own way. */
    public enum Kind {
        /** It also stands for the absence of its {@linkplain #closest() closest} field. */
        UNKNOWN_FIELD,
        /** Fields of a mapping above, below or beside this one. It also stands for their absence there. */
        MISPLACED_FIELD,
        /** Fields of another subtype or branch. If all fields are, it also stands for the absence of the right ones. */
        OTHER_TYPE_FIELDS,
        /** A required or recommended field is absent or null. */
        MISSING_FIELD,
        WRONG_TYPE,
        BAD_VALUE,
        DUPLICATE,
        AMBIGUOUS_SCALAR,
        /** The check could not be finished. */
        LIMIT
    }

    static Violation of(Kind kind, Node node, Problem problem) {
        List<String> fields = node.name().isEmpty() ? List.of() : List.of(node.name());
        return new Violation(kind, node, fields, Optional.empty(), List.of(), false, problem);
    }

    /** Returns the first of the {@link #fields()}, or the empty string. */
    public String field() {
        return fields.isEmpty() ? "" : fields.get(0);
    }

    Violation about(List<String> names) {
        return new Violation(kind, node, names, closest, allowed, keepsText, problem);
    }

    Violation among(Collection<String> choices, Optional<String> nearest) {
        return new Violation(kind, node, fields, nearest, choices, keepsText, problem);
    }

    Violation fixedBy(List<Repair> repairs) {
        return new Violation(kind, node, fields, closest, allowed, keepsText, problem.fixedBy(repairs));
    }

    Violation keepingText(boolean keeps) {
        return new Violation(kind, node, fields, closest, allowed, keeps, problem);
    }
}
