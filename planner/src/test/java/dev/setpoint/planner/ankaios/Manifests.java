package dev.setpoint.planner.ankaios;

import dev.setpoint.planner.Change;
import dev.setpoint.planner.Plan;
import dev.setpoint.schema.Document;
import java.util.List;

/** Builds and reads the small manifests of these tests. */
final class Manifests {
    private Manifests() {}

    static Document document(String yaml) {
        return Document.of(yaml, "new.yaml");
    }

    static AnkaiosState state(String yaml) {
        return AnkaiosState.of(Document.of(yaml, "old.yaml")).orElseThrow();
    }

    /** Returns plain maps and lists, which compare without regard to layout. */
    static Object data(String yaml) {
        return document(yaml).bind(Object.class).orElseThrow();
    }

    static List<String> plan(AnkaiosState before, AnkaiosState after) {
        return describe(Plan.between(before.render(), after.render()));
    }

    static List<String> describe(Plan plan) {
        return plan.changes().stream()
                .map(change -> change.action() + " " + change.name()
                        + (change.action() == Change.Action.UPDATE ? " " + change.fields() : ""))
                .toList();
    }
}
