package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Converts deployments and descriptions between Margo's revisions. */
public final class MargoConverter implements FormatConverter {
    private final @Nullable String deviceId;

    public MargoConverter(@Nullable String deviceId) {
        this.deviceId = deviceId;
    }

    @Override
    public List<String> targets() {
        return Revision.MODELLED.stream().map(Revision::toString).toList();
    }

    @Override
    public boolean takes(Subject subject) {
        return Margo.is(subject, DocumentKind.DEPLOYMENT) || Margo.is(subject, DocumentKind.DESCRIPTION);
    }

    @Override
    public List<List<JsonNode>> convert(List<Subject> subjects, String target) {
        Revision revision = Revision.named(target).orElseThrow();
        return subjects.stream()
                .map(subject -> List.of(convert(subject, revision)))
                .toList();
    }

    private JsonNode convert(Subject subject, Revision target) {
        Conversion conversion = new Conversion(new Losses(target, subject.findings()));
        DocumentKind kind =
                Margo.is(subject, DocumentKind.DEPLOYMENT) ? DocumentKind.DEPLOYMENT : DocumentKind.DESCRIPTION;
        JsonNode converted = kind == DocumentKind.DEPLOYMENT
                ? conversion.deployment(new Deployment(subject.root()), deviceId)
                : conversion.description(new Description(subject.root()));

        if (!subject.findings().hasErrors()) {
            // What a revision accepts is stated in its schema alone, so the result is put to that.
            Document result = OwnOutput.asYaml(converted, target.toString());
            for (Finding error : MargoDocuments.errorsOf(result, kind, Limits.DEFAULT)) {
                Node origin = NodeValues.nearest(subject.root(), error.pointer());
                subject.findings()
                        .error(FormatConverter.REFUSED, origin, "in " + target + ", " + error.message(), error.hint());
            }
        }
        return converted;
    }
}
