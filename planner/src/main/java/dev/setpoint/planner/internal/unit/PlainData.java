package dev.setpoint.planner.internal.unit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Turns a tree into the unmodifiable maps, lists and scalars that the public API hands out. */
public final class PlainData {
    /** Keeps every text as it is. */
    public static final PlainData EXACT = new PlainData(UnaryOperator.identity());

    private final UnaryOperator<String> textFilter;

    public PlainData(UnaryOperator<String> textFilter) {
        this.textFilter = textFilter;
    }

    public Map<String, @Nullable Object> map(JsonNode object) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        object.properties().forEach(member -> map.put(member.getKey(), value(member.getValue())));
        return Collections.unmodifiableMap(map);
    }

    public @Nullable Object value(JsonNode node) {
        return switch (node.getNodeType()) {
            case OBJECT -> map(node);
            case ARRAY -> list(node);
            case NUMBER -> node.numberValue();
            case BOOLEAN -> node.booleanValue();
            case NULL, MISSING -> null;
            default -> textFilter.apply(node.asString());
        };
    }

    private List<@Nullable Object> list(JsonNode array) {
        List<@Nullable Object> list = new ArrayList<>(array.size());
        array.forEach(item -> list.add(value(item)));
        return Collections.unmodifiableList(list);
    }
}
