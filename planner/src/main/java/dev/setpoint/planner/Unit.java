package dev.setpoint.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.setpoint.planner.internal.unit.PlainData;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.write.Digests;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a device starts or replaces as a whole: a Helm release, a Compose project, a workload, a Kubernetes object.
 * Jackson 2 and 3 write it as {@code setpoint render --format json} does, secrets included.
 */
public final class Unit {
    private final UnitTree tree;

    Unit(UnitTree tree) {
        this.tree = tree;
    }

    /** Returns {@code HelmRelease}, {@code ComposeProject}, {@code Workload} or a Kubernetes kind. */
    public String kind() {
        return tree.kind();
    }

    /** Returns the name, which no other unit of this kind has in the same state. */
    public String name() {
        return tree.name();
    }

    /** Returns the device, where the unit's document names one. */
    public Optional<String> device() {
        return Optional.ofNullable(tree.device());
    }

    /** Returns {@code sha256:} and the SHA-256 of the content as canonical JSON. */
    public String digest() {
        return Digests.ofContent(tree.content());
    }

    /** Returns the content, secrets included, as unmodifiable maps, lists, strings, numbers, booleans and nulls. */
    public Map<String, @Nullable Object> content() {
        return PlainData.map(tree.content());
    }

    @JsonValue
    Map<String, @Nullable Object> asData() {
        return PlainData.map(toTree());
    }

    ObjectNode toTree() {
        ObjectNode entry =
                JsonNodeFactory.instance.objectNode().put("kind", kind()).put("name", name());
        device().ifPresent(device -> entry.put("device", device));
        JsonNode content = tree.content();
        return entry.put("digest", Digests.ofContent(content)).set("content", content);
    }

    UnitTree tree() {
        return tree;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Unit unit
                && kind().equals(unit.kind())
                && name().equals(unit.name())
                && device().equals(unit.device())
                && digest().equals(unit.digest());
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind(), name(), device());
    }

    /** Names the unit, and shows none of its content. */
    @Override
    public String toString() {
        return Printable.of(tree + device().map(id -> " on " + id).orElse(""));
    }
}
