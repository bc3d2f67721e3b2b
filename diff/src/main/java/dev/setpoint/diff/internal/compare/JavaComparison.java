package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.generator.spi.surface.JavaSurface;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Finds the generated members that are gone, and blames each on the edit that took it away. */
final class JavaComparison {
    private final Pairing pairing;
    private final Edits edits;

    JavaComparison(Pairing pairing) {
        this.pairing = pairing;
        edits = pairing.edits;
    }

    void compare(Path oldFile, Path newFile, int edition) {
        Findings ofNew = new Findings();
        Optional<Map<String, JavaSurface.GeneratedType>> older =
                JavaSurface.of(pairing.before.model, oldFile, edition, sameFileName(), new Findings());
        Optional<Map<String, JavaSurface.GeneratedType>> newer =
                JavaSurface.of(pairing.after.model, newFile, edition, Map.of(), ofNew);
        if (older.isPresent() && newer.isPresent()) {
            older.get().forEach((name, type) -> compare(name, type, newer.get()));
        } else if (older.isPresent()) {
            ofNew.problems().stream()
                    .filter(problem -> problem.severity() == Severity.ERROR)
                    .forEach(problem -> edits.of(
                                    List.of(problem.place(), "java"),
                                    () -> new Edit(
                                            ChangeRule.JAVA,
                                            "no Java can be generated any more: " + problem.message(),
                                            problem.place()))
                            .shown
                            .add(BreakKind.JAVA));
        }
    }

    /** Two files that are compared have two names, but the one schema that they are versions of has not. */
    private Map<String, String> sameFileName() {
        JsonNode older = pairing.before.root();
        JsonNode newer = pairing.after.root();
        return older.isObject()
                        && newer.isObject()
                        && pairing.isNamedAfterFile(pairing.before, older)
                        && pairing.isNamedAfterFile(pairing.after, newer)
                        && !pairing.before.nameOf(older).equals(pairing.after.nameOf(newer))
                ? Map.of(pairing.before.nameOf(older), JavaSurface.typeName(pairing.after.nameOf(newer)))
                : Map.of();
    }

    private void compare(
            String name, JavaSurface.GeneratedType older, Map<String, JavaSurface.GeneratedType> newTypes) {
        JavaSurface.GeneratedType newer = newTypes.get(name);
        if (newer == null) {
            blame(
                    explanation(older.schema()).or(() -> explanationOfUser(older.schema())),
                    name,
                    "the Java type " + Words.quote(name) + " is no longer generated",
                    name,
                    placeOf(older.schema()));
            return;
        }
        older.members().forEach((signature, member) -> {
            if (!newer.members().containsKey(signature)) {
                Optional<Edit> cause = edits.explaining(member.schema(), "=" + member.key())
                        .or(() -> edits.explaining(member.schema(), ""))
                        .or(() -> changedTypeIn(signature))
                        .or(() -> explanation(member.schema()))
                        .or(() -> explanationAmongRelatives(older.schema(), member.key()))
                        .or(() -> explanationOfUser(older.schema()));
                Place place = newer.members().values().stream()
                        .filter(other -> other.key().equals(member.key()))
                        .flatMap(other -> pairing.after.model.provenanceOf(other.schema()).stream())
                        .findFirst()
                        .map(Provenance::place)
                        .orElse(pairing.after.sourceOf(newer.schema()).place());
                blame(
                        cause,
                        name + ": " + signature,
                        "the Java type " + Words.quote(name) + " no longer has " + Words.quote(signature),
                        member.key(),
                        place);
            }
        });
    }

    private void blame(Optional<Edit> cause, String member, String words, String topic, Place place) {
        Edit edit = cause.orElseGet(
                () -> edits.of(List.of(place, topic, "java"), () -> new Edit(ChangeRule.JAVA, words, place)));
        edit.shown.add(BreakKind.JAVA);
        edit.lostMembers.add(member);
    }

    private Optional<Edit> explanation(JsonNode schema) {
        return edits.explaining(schema, "").or(() -> edits.explaining(schema, Edits.OTHERWISE));
    }

    /** A type without a name of its own goes with the field or the definition that it stood in. */
    private Optional<Edit> explanationOfUser(JsonNode schema) {
        return pairing.before.model.definitions().stream()
                .flatMap(definition -> edits.explainingAround(definition, schema).stream())
                .findFirst();
    }

    /** The type of a getter depends on the same slot in the classes above and below. */
    private Optional<Edit> explanationAmongRelatives(JsonNode owner, String key) {
        SchemaModel model = pairing.before.model;
        List<JsonNode> relatives = new ArrayList<>(List.of(owner));
        Set<JsonNode> seen = SchemaModel.newNodeSet();
        for (int i = 0; i < relatives.size(); i++) {
            Stream.concat(model.parents(relatives.get(i)).stream(), model.heirs(relatives.get(i)).stream())
                    .filter(seen::add)
                    .forEach(relatives::add);
        }
        Stream<JsonNode> slots = relatives.stream()
                .map(it -> key.isEmpty() ? it : it.path("properties").path(key));
        return Stream.concat(ingredientsOf(slots).stream(), relatives.stream())
                .flatMap(schema -> explanation(schema).stream())
                .findFirst();
    }

    /** Returns some schemas, and then all that shapes their Java types: what they refer to, their branches and elements. */
    private List<JsonNode> ingredientsOf(Stream<JsonNode> schemas) {
        Set<JsonNode> seen = SchemaModel.newNodeSet();
        List<JsonNode> found = new ArrayList<>(schemas.filter(seen::add).toList());
        for (int i = 0; i < found.size(); i++) {
            JsonNode schema = found.get(i);
            Stream.of(
                            pairing.before.model.forms(schema).stream().map(SchemaModel.Form::schema),
                            Stream.of(schema.path("items"), schema.path("additionalProperties")),
                            schema.path("patternProperties").valueStream())
                    .flatMap(Function.identity())
                    .filter(seen::add)
                    .forEach(found::add);
        }
        return found;
    }

    private Optional<Edit> changedTypeIn(String signature) {
        return Stream.of(signature.split("\\W+"))
                .flatMap(word -> Stream.ofNullable(pairing.classEdits.get(word)))
                .filter(edit ->
                        edit.rule == ChangeRule.DEFINITION_RENAMED || edit.rule == ChangeRule.DEFINITION_REMOVED)
                .findFirst();
    }

    private Place placeOf(JsonNode oldSchema) {
        return pairing.spots.stream()
                .filter(spot -> spot.before.parts.stream().anyMatch(part -> Edits.isSame(part, oldSchema)))
                .findFirst()
                .map(spot -> spot.after.source.place())
                .orElse(pairing.after.sourceOf(MissingNode.getInstance()).place());
    }
}
