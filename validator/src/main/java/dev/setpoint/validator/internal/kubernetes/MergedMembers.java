package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** The members of a mapping while patches are applied. The changes to one member wait until its value is needed. */
final class MergedMembers {
    private final Node absent;
    private final BiFunction<Node, List<Node>, Node> combine;
    private final Map<String, Node> members = new LinkedHashMap<>();
    private final Map<String, List<Node>> waiting = new HashMap<>();

    MergedMembers(Node base, BiFunction<Node, List<Node>, Node> combine) {
        this.absent = Node.absent(base.source());
        this.combine = combine;
        base.members().forEach(member -> members.put(member.name(), member));
    }

    Kind kindOf(String name) {
        return members.getOrDefault(name, absent).kind();
    }

    Node get(String name) {
        settle(name);
        return members.getOrDefault(name, absent);
    }

    /** Notes a patch for a member, or a directive about it, which is of the member's kind. */
    void change(String name, Node patch) {
        waiting.computeIfAbsent(name, same -> new ArrayList<>()).add(patch);
    }

    void put(Node member) {
        settle(member.name());
        members.put(member.name(), member);
    }

    void remove(String name) {
        settle(name);
        members.remove(name);
    }

    void retain(Set<String> names) {
        members.keySet().stream().filter(name -> !names.contains(name)).toList().forEach(this::remove);
    }

    Collection<Node> all() {
        List.copyOf(members.keySet()).forEach(this::settle);
        return members.values();
    }

    /** Even changes that are about to be overwritten are applied, since Kubernetes refuses a faulty one. */
    private void settle(String name) {
        List<Node> changes = waiting.remove(name);
        if (changes != null) {
            members.put(name, combine.apply(members.getOrDefault(name, absent), changes));
        }
    }
}
