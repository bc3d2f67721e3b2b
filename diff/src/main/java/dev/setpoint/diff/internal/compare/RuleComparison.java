package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Compares LinkML's rules and JSON Schema's conditions. */
final class RuleComparison {
    private final Pairing pairing;
    private final Formulas formulas;
    private final Spot spot;

    RuleComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.formulas = pairing.formulas;
        this.spot = spot;
    }

    void compare() {
        List<View.Piece> gone = new ArrayList<>(spot.before.rules);
        List<View.Piece> come = new ArrayList<>(spot.after.rules);
        pair(gone, come, this::hasSameTest, this::compareConsequences);
        pair(gone, come, (was, is) -> pairing.counterparts.isUntouched(was.schema(), is.schema()), (was, is) -> {});
        pair(
                gone,
                come,
                (was, is) -> textOf(spot.before, was).equals(textOf(spot.after, is)),
                (was, is) -> ask(
                        edit(is, " depends on something that changes").onlyIfBreaking(),
                        Optional.of(was),
                        Optional.of(is)));
        pair(
                gone,
                come,
                (was, is) -> gone.size() == come.size()
                        || was.schema().path("if").equals(is.schema().path("if")),
                (was, is) -> ask(edit(is, " changes"), Optional.of(was), Optional.of(is)));
        come.forEach(rule -> ask(edit(rule, " is added"), Optional.empty(), Optional.of(rule)));
        for (View.Piece rule : gone) {
            Provenance source = spot.before.sourceOf(rule.schema());
            ask(
                    pairing.edits.of(
                            List.of(bodyOf(source), "rule"),
                            () -> new Edit(
                                    ChangeRule.CONSTRAINT,
                                    subject(spot.before, rule) + " is removed",
                                    spot.after.source.place())),
                    Optional.of(rule),
                    Optional.empty());
        }
    }

    private boolean hasSameTest(View.Piece was, View.Piece is) {
        return was.keyword().equals("if")
                && is.keyword().equals("if")
                && pairing.counterparts.isUntouched(
                        was.schema().path("if"), is.schema().path("if"));
    }

    private void compareConsequences(View.Piece was, View.Piece is) {
        for (String keyword : List.of("then", "else")) {
            if (was.schema().has(keyword) || is.schema().has(keyword)) {
                Function<View.Piece, List<JsonNode>> schemas =
                        rule -> Stream.ofNullable(rule.schema().get(keyword)).toList();
                pairing.branch(spot, schemas.apply(was), schemas.apply(is), direction -> {
                    Formula test = pairing.after.reader.of(is.schema().path("if"));
                    return keyword.equals("then") ? test : formulas.not(test);
                });
            }
        }
    }

    private static void pair(
            List<View.Piece> gone,
            List<View.Piece> come,
            BiPredicate<View.Piece, View.Piece> test,
            BiConsumer<View.Piece, View.Piece> action) {
        for (View.Piece was : List.copyOf(gone)) {
            come.stream().filter(is -> test.test(was, is)).findFirst().ifPresent(is -> {
                gone.remove(was);
                come.remove(is);
                action.accept(was, is);
            });
        }
    }

    private void ask(Edit edit, Optional<View.Piece> was, Optional<View.Piece> is) {
        pairing.edits.ask(
                edit,
                spot,
                direction -> direction
                        .refusing(was, is)
                        .map(rule -> formulas.not(spot.refusing(direction).formula(rule)))
                        .orElse(formulas.never));
    }

    private Edit edit(View.Piece rule, String predicate) {
        Provenance source = spot.after.sourceOf(rule.schema());
        Place place = View.statement(source, "if", MissingNode.getInstance()).orElse(bodyOf(source));
        return pairing.edits.of(
                List.of(place, "rule"),
                () -> new Edit(ChangeRule.CONSTRAINT, subject(spot.after, rule) + predicate, place));
    }

    private String subject(View view, View.Piece rule) {
        Set<String> fields = new LinkedHashSet<>();
        rule.schema().findValues("properties").stream()
                .filter(it -> rule.keyword().isEmpty())
                .forEach(it -> fields.addAll(it.propertyNames()));
        for (String keyword : List.of("if", "then", "else")) {
            fields.addAll(view.version.model.fields(rule.schema().path(keyword)));
            rule.schema().path(keyword).path("required").forEach(name -> fields.add(name.asString()));
        }
        return "a rule of " + spot.subject() + (fields.isEmpty() ? "" : " about " + Words.allOf(fields));
    }

    private static Place bodyOf(Provenance source) {
        Node body = source.bodies().get(0);
        return body.parent().isList() ? body.place() : source.place();
    }

    /** Returns a rule as its author wrote it, since what it compiles to also depends on the slots that it names. */
    private static JsonNode textOf(View view, View.Piece rule) {
        Node body = view.sourceOf(rule.schema()).bodies().get(0);
        return view.version.isLinkml && body.parent().isList() ? Trees.toJson(body) : rule.schema();
    }
}
