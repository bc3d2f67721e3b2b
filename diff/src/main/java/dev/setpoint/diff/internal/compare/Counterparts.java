package dev.setpoint.diff.internal.compare;

import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Knows which definition of the new schema each old one has become, and which of them are untouched. */
final class Counterparts {
    /** More than this share of its fields or values shows a definition to be a renamed one. */
    private static final double ALIKE = 0.7;

    private final SchemaModel before;
    private final SchemaModel after;
    private final Map<String, String> renamed = new LinkedHashMap<>();
    private final Set<JsonNode> touched = SchemaModel.newNodeSet();
    private final boolean readsPatternsAlike;

    Counterparts(SchemaModel before, SchemaModel after) {
        this.before = before;
        this.after = after;
        readsPatternsAlike = Stream.of(before, after)
                .flatMap(model -> model.json().path("x-linkml-patterns").propertyNames().stream())
                .allMatch(this::readsAlike);
        findRenames();
        findTouched();
    }

    String newName(String oldName) {
        int helper = before.definition(oldName).has("x-linkml-range") ? oldName.lastIndexOf("__") : -1;
        return helper < 0
                ? renamed.getOrDefault(oldName, oldName)
                : newName(oldName.substring(0, helper)) + oldName.substring(helper);
    }

    String oldName(String newName) {
        return renamed.keySet().stream()
                .filter(name -> newName.equals(renamed.get(name)))
                .findFirst()
                .orElse(newName);
    }

    /** Returns the new names by the old ones. */
    Map<String, String> renames() {
        return renamed;
    }

    /** Returns what stands for an old definition in a formula: the new one, if nothing in it or behind it has changed. */
    Object identityOfOld(JsonNode definition) {
        String name = before.nameOf(definition).orElseGet(definition::toString);
        return touched.contains(definition) ? List.of(name) : newName(name);
    }

    Object identityOfNew(JsonNode definition) {
        return after.nameOf(definition).orElseGet(definition::toString);
    }

    /** Whether the schemas have the same root, and the same definitions in the same files. */
    boolean areAllWrittenAlike() {
        List<String> names = SchemaVersion.writtenNames(before);
        return renamed.isEmpty()
                && names.equals(SchemaVersion.writtenNames(after))
                && before.json().path("$ref").equals(after.json().path("$ref"))
                && names.stream()
                        .allMatch(name -> !touched.contains(before.definition(name))
                                && folderOf(before, name).equals(folderOf(after, name)));
    }

    private static String folderOf(SchemaModel model, String name) {
        return SchemaModel.facts(model.definition(name))
                .path("origin")
                .asString("")
                .replaceFirst("[^/]*$", "");
    }

    /** Whether two parts are written alike, and so is everything that they refer to. */
    boolean isUntouched(JsonNode older, JsonNode newer) {
        return isWrittenAlike(older, newer) && targetsOf(older).noneMatch(touched::contains);
    }

    boolean isWrittenAlike(JsonNode older, JsonNode newer) {
        if (older.isArray()) {
            return newer.isArray()
                    && older.size() == newer.size()
                    && IntStream.range(0, older.size()).allMatch(i -> isWrittenAlike(older.get(i), newer.get(i)));
        } else if (!older.isObject()) {
            return older.equals(newer) && (readsPatternsAlike || !older.isString() || readsAlike(older.asString()));
        }
        if (!newer.isObject() || older.size() != newer.size()) {
            return false;
        }
        for (Map.Entry<String, JsonNode> member : older.properties()) {
            JsonNode other = newer.path(member.getKey());
            boolean isAlike = switch (member.getValue().isString() ? member.getKey() : "") {
                case "$ref" -> isSameTarget(older, newer);
                // The two versions of a file seldom have one name.
                case "origin" ->
                    older.has("name") ? other.isString() : member.getValue().equals(other);
                default -> isWrittenAlike(member.getValue(), other);
            };
            if (!isAlike) {
                return false;
            }
        }
        return true;
    }

    private boolean isSameTarget(JsonNode older, JsonNode newer) {
        return before.nameOf(before.target(older))
                .map(name -> after.nameOf(after.target(newer)).equals(Optional.of(newName(name))))
                .orElseGet(() -> older.path("$ref").equals(newer.path("$ref"))
                        && before.target(older).equals(after.target(newer)));
    }

    private boolean readsAlike(String pattern) {
        return before.patternNotes(pattern)
                .path("python")
                .equals(after.patternNotes(pattern).path("python"));
    }

    private Stream<JsonNode> targetsOf(JsonNode older) {
        return older.findValues("$ref").stream().map(reference -> before.resolve(reference.stringValue("")));
    }

    private void findTouched() {
        IdentityHashMap<JsonNode, List<JsonNode>> users = new IdentityHashMap<>();
        Deque<JsonNode> pending = new ArrayDeque<>();
        for (JsonNode definition : before.definitions()) {
            targetsOf(definition)
                    .forEach(target -> users.computeIfAbsent(target, same -> new ArrayList<>())
                            .add(definition));
            if (!isWrittenAlike(
                    definition,
                    after.definition(newName(before.nameOf(definition).orElseThrow())))) {
                pending.add(definition);
            }
        }
        while (!pending.isEmpty()) {
            JsonNode definition = pending.remove();
            pending.addAll(touched.add(definition) ? users.getOrDefault(definition, List.of()) : List.of());
        }
    }

    private void findRenames() {
        List<String> gone = new ArrayList<>(SchemaVersion.writtenNames(before));
        List<String> come = new ArrayList<>(SchemaVersion.writtenNames(after));
        gone.removeIf(name -> !after.definition(name).isMissingNode());
        come.removeIf(name -> !before.definition(name).isMissingNode());
        String oldRoot =
                before.nameOf(before.classOf(before.target(before.json()))).orElse("");
        String newRoot = after.nameOf(after.classOf(after.target(after.json()))).orElse("");
        if (gone.contains(oldRoot) && come.remove(newRoot)) {
            gone.remove(oldRoot);
            renamed.put(oldRoot, newRoot);
        }
        for (String name : gone) {
            NavigableMap<Double, List<String>> candidates = come.stream()
                    .collect(Collectors.groupingBy(
                            other -> likeness(before.definition(name), after.definition(other)),
                            TreeMap::new,
                            Collectors.toList()));
            Map.Entry<Double, List<String>> best = candidates.lastEntry();
            // Where several new definitions are equally like it, to name one would be a guess.
            if (best != null && best.getKey() > ALIKE && best.getValue().size() == 1) {
                renamed.put(name, best.getValue().get(0));
                come.removeAll(best.getValue());
            }
        }
    }

    private double likeness(JsonNode older, JsonNode newer) {
        Set<String> all = contentOf(older);
        Set<String> shared = contentOf(newer);
        all.addAll(shared);
        shared.retainAll(contentOf(older));
        if (isWrittenAlike(older, newer)) {
            return Double.MAX_VALUE;
        } else if (all.isEmpty()) {
            return 0;
        }
        boolean isDescribedAlike =
                older.has("description") && older.path("description").equals(newer.path("description"));
        return (double) shared.size() / all.size() + (isDescribedAlike ? ALIKE / 2 : 0);
    }

    /** Returns the values of an enum, or the fields that a class does not merely inherit. */
    private Set<String> contentOf(JsonNode definition) {
        SchemaModel model = before.nameOf(definition).isPresent() ? before : after;
        Set<String> content = new HashSet<>(definition.path("properties").propertyNames());
        model.parents(definition)
                .forEach(parent -> content.removeAll(parent.path("properties").propertyNames()));
        if (content.isEmpty() && definition.has("x-linkml-class")) {
            content.add(SchemaModel.facts(definition).path("parent") + " " + definition.path("description"));
        }
        definition.path("enum").forEach(value -> content.add(value.toString()));
        return content;
    }
}
