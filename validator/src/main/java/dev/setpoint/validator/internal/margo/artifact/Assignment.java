package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Step;
import java.util.List;

/** One parameter going to one place in a component's configuration. */
record Assignment(Parameter parameter, Node pointer, List<Step> path) {
    /** Returns the name of a Compose variable. */
    String variable() {
        return ((Step.Key) path.get(0)).name();
    }

    String jsonPointer() {
        String pointer = "";
        for (Step step : path) {
            pointer = step instanceof Step.Index index
                    ? JsonPointers.child(pointer, index.position())
                    : JsonPointers.child(pointer, ((Step.Key) step).name());
        }
        return pointer;
    }

    /** Writes steps as a pointer does. */
    static String spell(List<Step> path) {
        StringBuilder text = new StringBuilder();
        for (Step step : path) {
            if (step instanceof Step.Key key) {
                text.append(text.isEmpty() ? "" : ".").append(key.name().replaceAll("[.\\[\\]=,\\\\]", "\\\\$0"));
            } else {
                text.append('[').append(((Step.Index) step).position()).append(']');
            }
        }
        return text.toString();
    }
}
