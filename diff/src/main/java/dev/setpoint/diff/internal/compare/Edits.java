package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The edits that have been met, and the questions that will show what they break. */
final class Edits {
    /** The key of an edit that may explain a change to the Java, if no other does. */
    static final String OTHERWISE = "?";

    final List<Question> questions = new ArrayList<>();

    /** The edits that change what a value means, which counts wherever a document can have that value. */
    final List<Map.Entry<Edit, Spot>> meanings = new ArrayList<>();

    private final Map<List<?>, Edit> byKey = new LinkedHashMap<>();
    private final IdentityHashMap<JsonNode, Map<String, Edit>> byOldSchema = new IdentityHashMap<>();

    /**
     * Asks for a value at a spot that one schema accepts and the other refuses because of an edit.
     *
     * @param refusal says, for each direction, when the value is refused for that reason
     * @param isStrict whether it counts only in a strict run
     */
    record Question(Edit edit, Spot spot, Function<Direction, Formula> refusal, boolean isStrict) {}

    /** Returns the edit of a key. The key names the edit's place in the source, so all who inherit it get the same one. */
    Edit of(List<?> key, Supplier<Edit> edit) {
        return byKey.computeIfAbsent(key, same -> edit.get());
    }

    void ask(Edit edit, Spot spot, Function<Direction, Formula> refusal) {
        questions.add(new Question(edit, spot, refusal, false));
    }

    /** Notes the edit that explains a change to the Java of an old schema, or to its constant or field of some key. */
    void explains(@Nullable JsonNode oldSchema, String key, Edit edit) {
        if (oldSchema != null) {
            byOldSchema.computeIfAbsent(oldSchema, same -> new HashMap<>()).putIfAbsent(key, edit);
        }
    }

    Optional<Edit> explaining(JsonNode oldSchema, String key) {
        return Optional.ofNullable(byOldSchema.getOrDefault(oldSchema, Map.of()).get(key));
    }

    /** Returns the edit of the innermost schema that lies in one old schema and around another. */
    Optional<Edit> explainingAround(JsonNode outer, JsonNode inner) {
        return pathTo(outer, inner).stream()
                .flatMap(schema -> Stream.of("", OTHERWISE).flatMap(key -> explaining(schema, key).stream()))
                .findFirst();
    }

    @SuppressWarnings("ReferenceEquality") // Two equal schemas may stand in different places.
    static boolean isSame(JsonNode one, JsonNode other) {
        return one == other;
    }

    private static List<JsonNode> pathTo(JsonNode outer, JsonNode inner) {
        List<JsonNode> path = new ArrayList<>();
        outer.forEach(child -> path.addAll(pathTo(child, inner)));
        if (!path.isEmpty() || isSame(outer, inner)) {
            path.add(outer);
        }
        return path;
    }

    Collection<Edit> all() {
        return byKey.values();
    }
}
