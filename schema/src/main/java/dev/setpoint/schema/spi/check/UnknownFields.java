package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.internal.eval.Failure;
import dev.setpoint.schema.spi.model.Layout;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Works out what a field that does not belong was meant to be: misspelt, of another subtype, or at the wrong level. */
final class UnknownFields {
    private static final RuleId OTHER_TYPE = RuleId.of("field.other-type");

    private final Layout layout;
    private final SchemaModel model;
    private final Violations found;

    /** An object with strays, the first failure that says so, and the required fields that it lacks. */
    private record Scene(
            Node object, Failure failure, String owner, Collection<String> allowed, List<String> missing) {}

    UnknownFields(Layout layout, Violations found) {
        this.layout = layout;
        this.model = layout.model();
        this.found = found;
    }

    void explain(Node object, List<Failure> failures) {
        Map<Node, Failure> strays = new LinkedHashMap<>();
        List<String> missing = new ArrayList<>();
        for (Failure failure : failures) {
            if (failure.isUnknownField()) {
                strays.putIfAbsent(object.get(failure.field()), failure);
            } else if (failure.isMissingField()) {
                missing.addAll(MissingFields.names(failure));
            }
        }
        if (strays.isEmpty()) {
            explainInOpenObject(object, failures);
            return;
        }
        strays.keySet().forEach(found::leaveUninspected);
        Failure first = strays.values().iterator().next();
        Scene scene = new Scene(object, first, Phrases.owner(first, model), allowed(first), missing);
        Set<String> unexplained = new LinkedHashSet<>(missing);
        unexplained.removeIf(name -> found.isExplained(object, name));
        Collection<String> gaps = Spelling.prepared(unexplained);
        List<Node> left = new ArrayList<>();
        for (Node stray : strays.keySet()) {
            // For a missing field, a shortened or lengthened name is near enough to count as a misspelling.
            Optional<String> meant = Spelling.closest(stray.name(), gaps, unexplained::contains)
                    .or(() -> Spelling.shorterOrLonger(stray.name(), unexplained));
            meant.ifPresent(unexplained::remove);
            meant.ifPresentOrElse(name -> unknown(scene, stray, meant), () -> left.add(stray));
        }
        for (Node stray : misplaced(scene, ofOtherType(scene, left))) {
            unknown(scene, stray, Spelling.closest(stray.name(), scene.allowed()));
        }
    }

    /** An open object takes a misspelt key as an extra one, and only the required field's absence gives it away. */
    private void explainInOpenObject(Node object, List<Failure> failures) {
        Map<String, Failure> unexplained = new LinkedHashMap<>();
        failures.stream()
                .filter(Failure::isMissingField)
                .forEach(failure ->
                        MissingFields.names(failure).forEach(name -> unexplained.putIfAbsent(name, failure)));
        unexplained.keySet().removeIf(name -> found.isExplained(object, name));
        if (unexplained.isEmpty()) {
            return;
        }
        Collection<String> gaps = Spelling.prepared(unexplained.keySet());
        for (Node member : object.members()) {
            Optional<String> meant = Spelling.closest(member.name(), gaps, unexplained::containsKey);
            if (meant.isPresent() && !layout.declares(object, member.name())) {
                Failure failure = Objects.requireNonNull(unexplained.remove(meant.get()));
                unknown(
                        new Scene(
                                object,
                                failure,
                                Phrases.owner(failure, model),
                                allowed(failure),
                                MissingFields.names(failure)),
                        member,
                        meant);
                found.leaveUninspected(member);
            }
        }
    }

    private Collection<String> allowed(Failure failure) {
        JsonNode own = failure.schema().path("properties");
        return failure.is("additionalProperties")
                ? found.choicesOf(own, own::propertyNames)
                : found.choicesOf(failure.schema(), () -> model.fields(failure.schema()));
    }

    private void unknown(Scene scene, Node stray, Optional<String> meant) {
        meant.ifPresent(name -> found.explainGap(scene.object(), name));
        String hint;
        if (scene.allowed().contains(stray.name())) {
            hint = "it belongs to a form that this mapping does not fit; check its value and the fields beside it";
        } else if (meant.isEmpty()) {
            hint = Spelling.shorterOrLonger(stray.name(), scene.allowed())
                    .map(name -> "the closest field is " + Words.quote(name))
                    .orElseGet(() -> choices(scene));
        } else if (meant.get().equalsIgnoreCase(stray.name())) {
            hint = "letter case matters: write " + Words.quote(meant.get());
        } else {
            hint = "the closest field is " + Words.quote(meant.get());
        }
        report(
                scene,
                Violation.Kind.UNKNOWN_FIELD,
                CommonRules.FIELD_UNKNOWN,
                List.of(stray),
                notFields(scene, List.of(stray)),
                hint,
                meant);
    }

    private static String choices(Scene scene) {
        List<String> choices = new ArrayList<>();
        if (!scene.allowed().isEmpty()) {
            choices.add(Words.anyOf(scene.allowed()));
        }
        Collection<String> patterns =
                scene.failure().schema().path("patternProperties").propertyNames();
        if (!patterns.isEmpty()) {
            choices.add("a key that matches " + Words.anyOf(patterns));
        }
        return choices.isEmpty() ? "remove it" : "remove it, or use " + String.join(", or ", choices);
    }

    /** Reports the strays that another subtype or branch has at this very place, and returns the rest. */
    private List<Node> ofOtherType(Scene scene, List<Node> strays) {
        SchemaModel.Form other = null;
        List<Node> theirs = List.of();
        for (SchemaModel.Form form : strays.isEmpty() ? List.<SchemaModel.Form>of() : otherTypes(scene)) {
            JsonNode fields = form.schema().path("properties");
            List<Node> known =
                    strays.stream().filter(stray -> fields.has(stray.name())).toList();
            if (known.size() > theirs.size()
                    && model.nameOf(model.classOf(form.schema())).isPresent()) {
                other = form;
                theirs = known;
            }
        }
        String name = other == null
                ? ""
                : Printable.of(model.nameOf(model.classOf(other.schema())).orElseThrow());
        if (other == null || name.equals(scene.owner())) {
            return strays;
        }
        JsonNode fields = other.schema().path("properties");
        boolean whollyOther = scene.object().members().stream()
                .allMatch(
                        member -> fields.has(member.name()) || !scene.allowed().contains(member.name()));
        List<String> replaced = whollyOther
                ? scene.missing().stream().filter(field -> !fields.has(field)).toList()
                : List.of();
        replaced.forEach(field -> found.explainGap(scene.object(), field));
        boolean one = theirs.size() == 1;
        String message = Words.allOf(names(theirs)) + (one ? " is a field of " : " are fields of ") + name
                + ", but this is " + scene.owner();
        String hint = (replaced.isEmpty()
                        ? (one ? "remove it" : "remove them")
                        : "write " + Words.allOf(replaced) + " instead")
                + designation(other.condition());
        report(scene, Violation.Kind.OTHER_TYPE_FIELDS, OTHER_TYPE, theirs, message, hint, Optional.empty());
        return strays.stream().filter(stray -> !fields.has(stray.name())).toList();
    }

    private List<SchemaModel.Form> otherTypes(Scene scene) {
        List<SchemaModel.Form> forms = new ArrayList<>(layout.formsAt(scene.object()));
        forms.addAll(model.relatives(scene.failure().schema()));
        return forms;
    }

    /** Says how to choose the other subtype, if one field's value does that. */
    private static String designation(JsonNode condition) {
        for (Map.Entry<String, JsonNode> field : condition.path("properties").properties()) {
            List<String> values =
                    Phrases.texts(field.getValue().path(field.getValue().has("enum") ? "enum" : "const"));
            if (!values.isEmpty() && condition.path("properties").size() == 1) {
                return ", or set " + Words.quote(field.getKey()) + " to " + Words.quote(values.get(0));
            }
        }
        return "";
    }

    /** Reports the strays that a mapping nearby lacks, one finding for each such mapping, and returns the rest. */
    private List<Node> misplaced(Scene scene, List<Node> strays) {
        Map<RightfulParent, List<Node>> byHome = new LinkedHashMap<>();
        List<Node> left = new ArrayList<>();
        for (Node stray : strays) {
            RightfulParent.of(stray, layout)
                    .ifPresentOrElse(
                            home -> byHome.computeIfAbsent(home, key -> new ArrayList<>())
                                    .add(stray),
                            () -> left.add(stray));
        }
        byHome.forEach((home, fields) -> {
            fields.forEach(field -> home.explainGap(field.name(), found));
            String hint = (fields.size() == 1 ? "it belongs " : "they belong ") + home.describe(scene.object());
            report(
                    scene,
                    Violation.Kind.MISPLACED_FIELD,
                    CommonRules.FIELD_MISPLACED,
                    fields,
                    notFields(scene, fields),
                    hint,
                    Optional.empty());
        });
        return left;
    }

    private static String notFields(Scene scene, List<Node> strays) {
        return Words.allOf(names(strays))
                + (strays.size() == 1 ? " is not a field of " : " are not fields of ")
                + scene.owner();
    }

    private void report(
            Scene scene,
            Violation.Kind kind,
            RuleId rule,
            List<Node> strays,
            String message,
            String hint,
            Optional<String> meant) {
        Node first = strays.get(0);
        Problem problem = Advice.problem(scene.failure(), rule, first.key(), message, hint);
        found.add(Violation.of(kind, first, problem).about(names(strays)).among(scene.allowed(), meant));
    }

    private static List<String> names(List<Node> members) {
        return members.stream().map(Node::name).toList();
    }
}
