package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.internal.tree.Node;
import java.util.Collection;

/**
 * A field that people bring along from a related kind or an old release, and that spelling alone cannot explain.
 *
 * @param pointer where it is written
 * @param standsFor the field that belongs in its place, or the empty string if the same mapping has none
 */
public record Mixup(String pointer, String standsFor, String hint) {

    /** Returns a field that has another name here. */
    public static Mixup renamed(String pointer, String name) {
        return new Mixup(pointer, name, "here the field is `" + name + "`");
    }

    /** Whether the mapping lacks a field only because it has this one. */
    boolean explainsLack(Node mapping, Collection<String> lacking) {
        return lacking.contains(standsFor)
                && mapping.members().stream()
                        .anyMatch(member -> member.pointer().equals(pointer));
    }
}
