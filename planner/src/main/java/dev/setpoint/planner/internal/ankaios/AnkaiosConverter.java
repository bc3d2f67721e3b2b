package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Converts manifests to {@code v1}. Templates, configs and unknown fields stay as they are. */
public final class AnkaiosConverter implements FormatConverter {

    @Override
    public List<String> targets() {
        return List.of(ManifestVersion.V1.toString());
    }

    @Override
    public boolean takes(Subject subject) {
        return Ankaios.is(subject);
    }

    @Override
    public List<List<JsonNode>> convert(List<Subject> subjects, String target) {
        return subjects.stream().map(subject -> List.of(convert(subject))).toList();
    }

    private static JsonNode convert(Subject subject) {
        return Ankaios.toJson(Upgrade.of(subject.root(), subject.findings()));
    }
}
