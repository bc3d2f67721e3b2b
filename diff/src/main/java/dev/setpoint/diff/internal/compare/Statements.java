package dev.setpoint.diff.internal.compare;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Finds the line at which a keyword was edited, which may be that of a parent class, a mixin or a type. */
final class Statements {
    private final Spot spot;
    private final Optional<Place> older;
    private final Optional<Place> newer;

    private Statements(Spot spot, Optional<Place> older, Optional<Place> newer) {
        this.spot = spot;
        this.older = older;
        this.newer = newer;
    }

    /** Finds a keyword, which is given with its value for each side that has it. */
    static Statements of(
            Spot spot, Optional<Map.Entry<String, JsonNode>> was, Optional<Map.Entry<String, JsonNode>> is) {
        Optional<Place> older = was.flatMap(it -> spot.before.statementOf(it.getKey(), it.getValue()));
        Optional<Place> newer = is.flatMap(it -> spot.after.statementOf(it.getKey(), it.getValue()));
        // Taking a line away may uncover one of a parent, which is as it was.
        Optional<Place> hidden = is.flatMap(it -> View.statement(spot.before.source, it.getKey(), it.getValue()));
        boolean isUncovered = older.isPresent()
                && !hidden.equals(older)
                && hidden.map(Statements::text).equals(newer.map(Statements::text));
        return new Statements(spot, older, isUncovered ? Optional.empty() : newer);
    }

    /** Finds one of some keys as the source writes them. */
    static Statements ofKeys(Spot spot, String... keys) {
        Function<View, Optional<Place>> find = view -> Stream.of(keys)
                .flatMap(key -> View.statement(view.source, key, MissingNode.getInstance()).stream())
                .findFirst();
        return new Statements(spot, find.apply(spot.before), find.apply(spot.after));
    }

    /** Returns what tells this edit from all others, however many spots it shows in. */
    List<Object> key(Object topic) {
        return List.of(newer.or(() -> older).orElse(spot.after.source.place()), topic);
    }

    Place place() {
        return newer.or(() -> typeThatStatesIt().map(Provenance::place))
                .or(() -> classThatRefinedIt().map(owner -> owner.after.source.place()))
                .orElse(spot.after.source.place());
    }

    String subject() {
        return typeThatStatesIt()
                .map(type -> "the type " + Words.quote(type.name()))
                .or(() -> classThatRefinedIt().map(owner -> Words.quote(owner.label + "." + spot.after.source.name())))
                .orElse(spot.subject());
    }

    /** Returns the class whose {@code slot_usage} had the line, if it no longer names the slot. */
    private Optional<Spot> classThatRefinedIt() {
        Predicate<Place> isUsage = place -> place.pointer().contains("/slot_usage/");
        return spot.routes.stream()
                .map(Spot.Route::outer)
                .filter(outer -> newer.isEmpty()
                        && older.filter(isUsage).isPresent()
                        && !isUsage.test(spot.after.source.place()))
                .filter(outer -> !outer.after.values("x-linkml-class").isEmpty())
                .findFirst();
    }

    /** Returns the new LinkML type that has the line, or had it. */
    private Optional<Provenance> typeThatStatesIt() {
        Optional<Node> owner =
                newer.or(() -> older).map(Place::node).map(key -> key.parent().parent());
        return Stream.iterate(spot.after.source.range(), Objects::nonNull, Provenance::range)
                .filter(type -> owner.filter(body -> body.name().equals(type.name())
                                && body.parent().name().equals("types"))
                        .isPresent())
                .findFirst();
    }

    private static String text(Place statement) {
        Node key = Objects.requireNonNull(statement.node());
        return key.parent().pointer() + JsonWriter.canonical(Trees.toJson(key.parent()));
    }
}
