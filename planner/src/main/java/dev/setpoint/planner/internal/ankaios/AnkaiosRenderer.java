package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.internal.ankaios.AnkaiosFormat;
import dev.setpoint.validator.internal.ankaios.DependencyGraph;
import dev.setpoint.validator.internal.ankaios.ManifestCheck;
import dev.setpoint.validator.internal.ankaios.RenderedWorkload;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Renders the workloads of all manifests of a state, each after those it depends on. */
public final class AnkaiosRenderer implements FormatRenderer.Together {
    private final Options options;

    public AnkaiosRenderer(Options options) {
        this.options = options;
    }

    @Override
    public boolean takes(Subject subject) {
        return subject.format() instanceof AnkaiosFormat;
    }

    @Override
    public void render(List<Subject> subjects, Rendering out) {
        List<RenderedWorkload> workloads = new ArrayList<>();
        // The subjects have their findings already.
        subjects.forEach(subject -> workloads.addAll(ManifestCheck.check(subject.root(), options, new Findings())));
        Map<String, Integer> rank = new HashMap<>();
        new DependencyGraph(workloads.stream().map(RenderedWorkload::fields).toList())
                .startOrder()
                .forEach(name -> rank.put(name, rank.size()));
        workloads.sort(Comparator.comparingInt(workload -> rank.getOrDefault(workload.name(), 0)));
        workloads.forEach(workload ->
                out.add(WorkloadUnits.of(workload), workload.fields().key()));
        out.addFiles(() -> AnkaiosFiles.of(workloads));
    }
}
