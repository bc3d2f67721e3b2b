package dev.setpoint.cli.internal.output;

import dev.setpoint.planner.Change;
import dev.setpoint.planner.Change.Action;
import dev.setpoint.planner.Plan;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The changes that do the same to one component of one application, each on its device. Units without an application
 * have a name for each device, so those of one kind are a group if they get the very same update.
 */
record ChangeGroup(List<Change> members) {

    /** The lines that exactly these members have. */
    record Part(List<Change> members, List<DiffLine> lines) {}

    /** Returns the components that change on several devices, and then the rest in the plan's order. */
    static List<ChangeGroup> allIn(Plan plan) {
        Map<Object, List<Change>> groups = new LinkedHashMap<>();
        for (Change change : plan.changes()) {
            groups.computeIfAbsent(keyOf(change), first -> new ArrayList<>()).add(change);
        }
        return groups.values().stream()
                .map(ChangeGroup::new)
                .sorted(Comparator.comparing(group -> !group.isSharedComponent()))
                .toList();
    }

    static String totalsOf(Plan plan) {
        return "Plan: " + count(plan, Action.ADD) + " to add, " + count(plan, Action.UPDATE) + " to update, "
                + count(plan, Action.REMOVE) + " to remove";
    }

    /** Returns what tells a member from the others: its device, or where it names none its unit. */
    static String labelOf(Change member) {
        return member.device().orElse(member.name());
    }

    Change first() {
        return members.get(0);
    }

    boolean isSingle() {
        return members.size() == 1;
    }

    boolean isSharedComponent() {
        return !isSingle() && first().application().isPresent();
    }

    /** Returns a heading such as {@code update HelmRelease finder of flaw-finder on 3 devices}, with each name put through a function. */
    String heading(UnaryOperator<String> show) {
        Change first = first();
        if (!isSingle() && !isSharedComponent()) {
            return first.action() + " " + members.size() + " units of the kind " + show.apply(first.kind());
        }
        String start = first.action() + " " + show.apply(first.kind()) + " "
                + show.apply(isSingle() ? first.name() : componentOf(first))
                + first.application()
                        .map(application -> " of " + show.apply(application))
                        .orElse("");
        long devices = members.stream()
                .flatMap(member -> member.device().stream())
                .distinct()
                .count();
        if (isSingle()) {
            return start;
        }
        return start
                + (devices == members.size()
                        ? " on " + Words.count(devices, "device")
                        : " in " + Words.count(members.size(), "deployment"));
    }

    /** Gives each change of a field once, starting with those that the most members share. */
    List<Part> parts() {
        Map<List<DiffLine>, List<Change>> owners = new LinkedHashMap<>();
        for (Change member : members) {
            member.fields()
                    .forEach(field -> owners.computeIfAbsent(DiffLine.of(field), first -> new ArrayList<>(1))
                            .add(member));
        }
        Map<List<Change>, List<DiffLine>> shared = new LinkedHashMap<>();
        owners.forEach((lines, some) ->
                shared.computeIfAbsent(some, first -> new ArrayList<>()).addAll(lines));
        return shared.entrySet().stream()
                .map(entry -> new Part(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(part -> -part.members.size()))
                .toList();
    }

    boolean isCommon(Part part) {
        return part.members.size() == members.size();
    }

    private static Object keyOf(Change change) {
        if (change.application().isPresent()) {
            return List.of(change.action(), change.kind(), change.application(), componentOf(change));
        }
        return change.action() == Action.UPDATE
                ? List.of(change.kind(), change.device(), DiffLine.allOf(change.fields()))
                : change;
    }

    private static String componentOf(Change change) {
        return change.name().substring(change.name().indexOf('/') + 1);
    }

    private static long count(Plan plan, Action action) {
        return plan.changes().stream()
                .filter(change -> change.action() == action)
                .count();
    }
}
