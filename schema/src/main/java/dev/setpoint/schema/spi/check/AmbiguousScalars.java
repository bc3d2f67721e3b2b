package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Evaluator;
import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.internal.eval.Remark;
import dev.setpoint.schema.spi.model.Layout;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Ambiguity;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports the plain scalars whose text another YAML reader would change, by what their slots take. */
final class AmbiguousScalars {
    private static final RuleId AMBIGUOUS = RuleId.of("value.ambiguous");
    private static final String JSON = ".json";
    private static final Set<String> DATE_TYPES = Set.of("date", "datetime", "date_or_datetime", "date-time");

    /** Stands for what YAML makes of a secret. */
    private static final String HIDDEN_READING = "something other than its text";

    private final Evaluator evaluator;
    private final Layout layout;
    private final Violations found;

    AmbiguousScalars(Evaluator evaluator, Layout layout, Violations found) {
        this.evaluator = evaluator;
        this.layout = layout;
        this.found = found;
    }

    /** Returns the ambiguous keys and values of a tree, in written order. */
    static Set<Node> in(Node tree) {
        Set<Node> ambiguous = new LinkedHashSet<>();
        String name = tree.source().name();
        if (!name.regionMatches(true, name.length() - JSON.length(), JSON, 0, JSON.length())) {
            collect(tree, ambiguous);
        }
        return ambiguous;
    }

    /** Whether YAML 1.2 reads a number or boolean that is spelt otherwise than the scalar. */
    static boolean isMisread(Node node) {
        return !node.isString() && isAmbiguous(node);
    }

    /** Words a {@linkplain #isMisread misread} scalar in a slot that takes only text. */
    static Violation notText(Failure failure, Violations found) {
        Node node = failure.node();
        String fault = Phrases.subject(node) + " must be text, but YAML reads ";
        String message = fault + found.quote(node) + " as " + becomes(node, found);
        Problem problem = Advice.problem(failure, AMBIGUOUS, node, message, quoteIt(node, found))
                .orIfSecret(fault + Findings.HIDDEN_VALUE + " as " + HIDDEN_READING, "quote it");
        return Violation.of(Violation.Kind.AMBIGUOUS_SCALAR, node, problem).keepingText(true);
    }

    static String quoteIt(Node scalar, Violations found) {
        return found.mayShow(scalar) ? "quote it: " + Words.quote('"' + scalar.text() + '"') : "quote it";
    }

    void judge(Set<Node> ambiguous, List<Remark.Slot> slots) {
        Map<Node, List<Remark.Slot>> byNode = slots.stream().collect(Collectors.groupingBy(Remark.Slot::node));
        for (Node node : ambiguous) {
            if (!found.isInspected(node)) {
                continue;
            }
            if (!node.isKey()) {
                judgeValue(node, byNode.getOrDefault(node, List.of()));
            } else if (!layout.declares(node.parent().parent(), node.text())) {
                // A declared field's name was not the writer's choice, and its consumer expects it.
                warn(node, quoteIt(node, found), "quote it", false);
            }
        }
    }

    private void judgeValue(Node node, List<Remark.Slot> slots) {
        if (slots.isEmpty()
                && found.hasErrors()
                && layout.formsAt(node).stream().anyMatch(form -> form.schema().has("type"))) {
            // An error above it, such as an unknown designator, leaves its slot undecided.
            return;
        }
        Ambiguity ambiguity = Scalars.ambiguity(node).orElseThrow();
        boolean takesText =
                node.isString() || slots.stream().allMatch(slot -> evaluator.takes(slot.schema(), node, node.text()));
        if (ambiguity.sort() == Ambiguity.Sort.ORDINARY_DATE && slots.stream().anyMatch(this::takesDates)) {
            return;
        }
        if (takesText) {
            String orElse = node.kind() == Node.Kind.NUMBER
                    ? "; if the number is meant, write it in its shortest decimal form"
                    : "";
            warn(node, quoteIt(node, found) + orElse, "quote it" + orElse, true);
        } else if (ambiguity.sort() == Ambiguity.Sort.DISPUTED) {
            String hint = "write the number in decimal, with no leading zero";
            warn(node, hint, hint, false);
        }
    }

    private boolean takesDates(Remark.Slot slot) {
        return evaluator.model().forms(slot.schema()).stream()
                .flatMap(form -> Stream.of(
                        form.schema().path("x-linkml-type"), form.schema().path("format")))
                .anyMatch(type -> DATE_TYPES.contains(type.stringValue("")));
    }

    private void warn(Node node, String hint, String hintIfSecret, boolean keepsText) {
        String message = "other YAML readers take " + (node.isKey() ? "the key " : "") + found.quote(node) + " for "
                + becomes(node, found);
        Problem problem = Problem.warning(AMBIGUOUS, node, message, hint)
                .orIfSecret(
                        "other YAML readers take " + Findings.HIDDEN_VALUE + " for " + HIDDEN_READING, hintIfSecret);
        found.add(Violation.of(Violation.Kind.AMBIGUOUS_SCALAR, node, problem).keepingText(keepsText));
    }

    private static String becomes(Node node, Violations found) {
        return found.mayShow(node) ? Scalars.ambiguity(node).orElseThrow().becomes() : HIDDEN_READING;
    }

    private static void collect(Node node, Set<Node> ambiguous) {
        if (isAmbiguous(node)) {
            ambiguous.add(node);
        }
        for (int i = 0; i < node.childCount(); i++) {
            Node child = node.child(i);
            if (node.isMapping() && isAmbiguous(child.key())) {
                ambiguous.add(child.key());
            }
            collect(child, ambiguous);
        }
    }

    private static boolean isAmbiguous(Node node) {
        return node.isScalar()
                && !Scalars.isPlainlyText(node.text())
                && Scalars.ambiguity(node).isPresent()
                && !isInJson(node);
    }

    /** JSON has no plain text, so its {@code 1.10} is a number by the writer's choice. */
    private static boolean isInJson(Node scalar) {
        Node root = scalar.root();
        String text = root.source().text();
        Node member = scalar;
        while (member.parent().isList()) {
            member = member.parent();
        }
        boolean quotedKey =
                member.key().style() == Node.Style.QUOTED || !member.parent().exists();
        return !scalar.isString()
                && !scalar.isKey()
                && quotedKey
                && (text.startsWith("{", root.start()) || text.startsWith("[", root.start()));
    }
}
