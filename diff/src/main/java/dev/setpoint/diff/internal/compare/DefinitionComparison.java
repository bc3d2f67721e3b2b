package dev.setpoint.diff.internal.compare;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Compares the named classes, enums and definitions as wholes, and says which of them a document can be. */
final class DefinitionComparison {
    private final Pairing pairing;
    private final SchemaVersion before;
    private final SchemaVersion after;

    DefinitionComparison(Pairing pairing) {
        this.pairing = pairing;
        before = pairing.before;
        after = pairing.after;
    }

    void compare(boolean rootWasNamed) {
        List<String> names = SchemaVersion.writtenNames(before.model);
        List<String> come = new ArrayList<>(SchemaVersion.writtenNames(after.model));
        for (String name : names) {
            String newName = pairing.counterparts.newName(name);
            if (come.remove(newName)) {
                kept(name, newName);
            } else {
                JsonNode older = before.model.definition(name);
                Edit edit =
                        note(name, ChangeRule.DEFINITION_REMOVED, nounOf(older, name) + " is removed", homeOf(older));
                pairing.edits.explains(older, "", edit);
                edit.isWritten = !pairing.isNamedAfterFile(before, older);
            }
        }
        for (String name : come) {
            JsonNode newer = after.model.definition(name);
            note(
                                    name,
                                    ChangeRule.DEFINITION_ADDED,
                                    nounOf(newer, name) + " is added",
                                    after.sourceOf(newer).place())
                            .isWritten =
                    !pairing.isNamedAfterFile(after, newer);
        }
        if (rootWasNamed || haveOneRoot()) {
            pairing.ofDefinitions(before.root(), after.root()).isRoot = true;
        } else {
            names.stream()
                    .filter(name -> SchemaVersion.isConcrete(before.model.definition(name)))
                    .forEach(this::asRoot);
        }
    }

    /** A root that was only inferred may give way to a new class that holds it, which changes no document. */
    private boolean haveOneRoot() {
        boolean isChosen = !after.isLinkml
                || SchemaModel.facts(after.model.classOf(after.root())).has("treeRoot");
        return !before.root().isMissingNode()
                && !after.root().isMissingNode()
                && (isChosen
                        || pairing.counterparts
                                .newName(before.nameOf(before.root()))
                                .equals(after.nameOf(after.root())));
    }

    private void asRoot(String name) {
        String newName = pairing.counterparts.newName(name);
        Edit edit = pairing.classEdits.get(name);
        if (edit == null || SchemaVersion.isConcrete(after.model.definition(newName))) {
            pairing.ofDefinitions(before.rootFor(name), after.rootFor(newName)).isRoot = true;
        } else {
            Spot root = pairing.unopened(
                    Pairing.viewOf(before, before.rootFor(name)), Pairing.viewOf(after, after.rootFor(newName)), name);
            root.isRoot = true;
            pairing.edits.ask(
                    edit, root, direction -> direction.accepting(pairing.formulas.always, pairing.formulas.never));
        }
    }

    private void kept(String name, String newName) {
        JsonNode older = before.model.definition(name);
        JsonNode newer = after.model.definition(newName);
        Provenance source = after.sourceOf(newer);
        pairing.ofDefinitions(older, newer);
        if (!name.equals(newName)
                && !(pairing.isNamedAfterFile(before, older) && pairing.isNamedAfterFile(after, newer))) {
            Edit edit = note(
                    name,
                    ChangeRule.DEFINITION_RENAMED,
                    nounOf(older, name) + " is renamed to " + Words.quote(newName),
                    source.place());
            pairing.classEdits.put(newName, edit);
            pairing.edits.explains(older, "", edit);
        }
        if (!older.has("x-linkml-class") || !newer.has("x-linkml-class")) {
            return;
        }
        List<String> was = before.model.parents(older).stream()
                .map(before::nameOf)
                .map(pairing.counterparts::newName)
                .toList();
        List<String> is = after.model.parents(newer).stream().map(after::nameOf).toList();
        if (!roleOf(older).equals(roleOf(newer))) {
            moved(older, newName, " is now " + roleOf(newer), source, "abstract", "mixin");
        }
        if (!was.equals(is)) {
            moved(
                    older,
                    newName,
                    is.isEmpty()
                            ? " no longer inherits from " + Words.allOf(was)
                            : " now inherits from " + Words.allOf(is),
                    source,
                    SchemaModel.facts(older)
                                    .path("parent")
                                    .equals(SchemaModel.facts(newer).path("parent"))
                            ? "mixins"
                            : "is_a");
        }
        JsonNode values = SchemaModel.facts(newer).path("designatorValues");
        if (name.equals(newName)
                && SchemaModel.facts(older).has("designatorValues")
                && values.isArray()
                && !values.equals(SchemaModel.facts(older).path("designatorValues"))) {
            moved(
                    older,
                    newName,
                    " is now designated by "
                            + Words.anyOf(
                                    values.valueStream().map(JsonNode::asString).toList()),
                    source,
                    "class_uri");
        }
    }

    private void moved(JsonNode older, String name, String predicate, Provenance source, String... keys) {
        Place place = Stream.of(keys)
                .flatMap(key -> View.written(source, key).stream())
                .findFirst()
                .map(it -> it.key().place())
                .orElse(source.place());
        pairing.edits.explains(
                older,
                Edits.OTHERWISE,
                note(name, ChangeRule.HIERARCHY, "the class " + Words.quote(name) + predicate, place));
    }

    private Edit note(String name, ChangeRule rule, String words, Place place) {
        Edit edit = pairing.edits.of(List.of(name, words), () -> new Edit(rule, words, place));
        pairing.classEdits.putIfAbsent(name, edit);
        return edit;
    }

    /** Returns the heading in the new schema under which a definition used to stand. */
    private Place homeOf(JsonNode older) {
        Provenance whole = after.sourceOf(MissingNode.getInstance());
        return View.written(
                        whole, before.sourceOf(older).bodies().get(0).parent().name())
                .map(it -> it.key().place())
                .orElse(whole.place());
    }

    private static String roleOf(JsonNode definition) {
        JsonNode facts = SchemaModel.facts(definition);
        return facts.has("mixin") ? "a mixin" : facts.has("abstract") ? "abstract" : "concrete";
    }

    private static String nounOf(JsonNode definition, String name) {
        return (definition.has("x-linkml-class")
                        ? "the class "
                        : definition.has("x-linkml-enum") ? "the enum " : "the definition ")
                + Words.quote(name);
    }
}
