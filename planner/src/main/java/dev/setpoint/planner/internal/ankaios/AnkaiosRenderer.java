package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;

/** Renders the workloads of all manifests of a state, each after those it depends on. */
public final class AnkaiosRenderer implements FormatRenderer.Together {
    private final Options options;

    public AnkaiosRenderer(Options options) {
        this.options = options;
    }

    @Override
    public boolean takes(Subject subject) {
        return Ankaios.is(subject);
    }

    @Override
    public void render(List<Subject> subjects, Rendering out) {
        List<RenderedWorkload> workloads = Ankaios.render(subjects, options);
        workloads.forEach(workload ->
                out.add(WorkloadUnits.of(workload), workload.fields().key()));
        out.addFiles(() -> AnkaiosFiles.of(workloads));
    }
}
