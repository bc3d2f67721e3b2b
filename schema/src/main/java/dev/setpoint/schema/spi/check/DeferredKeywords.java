package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Remark;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Judges the {@code x-linkml-…} keywords that compare one part of a document with another, or that only advise. */
final class DeferredKeywords {
    private static final RuleId KEY_MISMATCH = RuleId.of("key.mismatch");
    private static final RuleId RECOMMENDED = RuleId.of("field.recommended");

    private final Violations found;
    private final Duplicates duplicates;

    DeferredKeywords(Violations found) {
        this.found = found;
        this.duplicates = new Duplicates(found);
    }

    void judge(List<Remark.Deferred> keywords) {
        Map<Node, JsonNode> dicts = new HashMap<>();
        List<Node> identifiers = new ArrayList<>();
        for (Remark.Deferred keyword : keywords) {
            switch (keyword.keyword()) {
                case "x-linkml-dict" -> {
                    dicts.put(keyword.node(), keyword.value());
                    innerKeys(keyword.node(), keyword.value().path("key").stringValue(""));
                }
                case "x-linkml-class" ->
                    identifiers.add(keyword.node()
                            .get(keyword.value().path("identifier").stringValue("")));
                case "x-linkml-recommended" -> recommended(keyword.node(), keyword.value());
                default -> {}
            }
        }
        // Before identifiers, since a unique key on the same field may have the schema's own words.
        for (Remark.Deferred keyword : keywords) {
            if (keyword.keyword().equals("x-linkml-unique")) {
                JsonNode dict = dicts.getOrDefault(keyword.node(), MissingNode.getInstance());
                for (JsonNode unique : keyword.value()) {
                    duplicates.uniqueKey(keyword.node(), unique, dict);
                }
            }
        }
        // Evaluation follows the schema's order, but the repeat is the one that is written later.
        // The JVM cannot archive the lambdas inside Comparator, and making the first at run time slows start-up.
        identifiers.sort((a, b) -> Integer.compare(a.start(), b.start()));
        identifiers.forEach(duplicates::identifier);
    }

    private void innerKeys(Node dict, String field) {
        for (Node entry : dict.members()) {
            Node inner = entry.get(field);
            if (inner.isScalar() && !inner.text().equals(entry.name())) {
                String message = Words.quote(field) + " is " + found.quote(inner) + ", but the entry's key is "
                        + Words.quote(entry.name());
                String hint = "make the two the same, or remove " + Words.quote(field) + ", which the key supplies";
                found.add(Violation.of(
                        Violation.Kind.BAD_VALUE, inner, Problem.error(KEY_MISMATCH, inner, message, hint)));
            }
        }
    }

    /** Checklists recommend dozens of fields, so an object gets one warning for all that it lacks. */
    private void recommended(Node object, JsonNode fields) {
        List<String> absent = new ArrayList<>(0);
        for (String field : Phrases.texts(fields)) {
            if (!object.get(field).hasValue() && !found.isExplained(object, field)) {
                absent.add(field);
            }
        }
        if (object.isMapping() && !absent.isEmpty()) {
            boolean one = absent.size() == 1;
            String names = Words.allOf(absent);
            String message = Phrases.subject(object) + " lacks the recommended " + (one ? "field " : "fields ") + names;
            Problem problem =
                    Problem.warning(RECOMMENDED, object, message, "add " + (one ? names : "those that apply"));
            found.add(
                    Violation.of(Violation.Kind.MISSING_FIELD, object, problem).about(absent));
        }
    }
}
