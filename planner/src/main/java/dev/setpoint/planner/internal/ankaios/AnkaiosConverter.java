package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.validator.internal.ankaios.AnkaiosFormat;
import dev.setpoint.validator.internal.ankaios.Version;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Converts manifests to {@code v1}. Templates, configs and unknown fields stay as they are. */
public final class AnkaiosConverter implements FormatConverter {

    @Override
    public List<String> targets() {
        return List.of(Version.V1.toString());
    }

    @Override
    public boolean takes(Subject subject) {
        return subject.format() instanceof AnkaiosFormat;
    }

    @Override
    public List<JsonNode> convert(List<Subject> subjects, String target) {
        return subjects.stream().map(AnkaiosConverter::convert).toList();
    }

    private static JsonNode convert(Subject subject) {
        Draft root = Draft.of(subject.root());
        Upgrade.apply(root.get(Mask.ROOT).orElse(root), subject.findings());
        return root.toJson();
    }
}
