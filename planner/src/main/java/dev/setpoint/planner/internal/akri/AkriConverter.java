package dev.setpoint.planner.internal.akri;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.validator.spi.akri.AkriSet;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Converts between Akri's combined form and the split one. */
public final class AkriConverter implements FormatConverter {
    @Override
    public List<String> targets() {
        return List.of("split", "combined");
    }

    @Override
    public boolean takes(Subject subject) {
        return AkriSet.takes(subject);
    }

    @Override
    public List<List<JsonNode>> convert(List<Subject> subjects, String target) {
        AkriSet set = new AkriSet(subjects);
        Function<Subject, List<ObjectNode>> conversion =
                target.equals("split") ? new Splitter(set)::convert : new Combiner(set)::convert;
        return subjects.stream()
                .map(subject -> List.<JsonNode>copyOf(conversion.apply(subject)))
                .toList();
    }
}
