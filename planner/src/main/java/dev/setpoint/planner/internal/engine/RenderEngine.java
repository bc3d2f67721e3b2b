package dev.setpoint.planner.internal.engine;

import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the inputs of one state and hands each document to its renderer. Thread-safe. */
public final class RenderEngine {
    private static final RuleId NOT_A_STATE = RuleId.of("document.not-a-state");

    private final Engine engine;
    private final List<FormatRenderer> renderers;
    private final List<Document> optionDocuments;

    public RenderEngine(Options options) {
        this.engine = new Engine(options);
        this.renderers = FormatRenderers.all(options);
        this.optionDocuments = Stream.concat(options.applications().stream(), Stream.ofNullable(options.credentials()))
                .toList();
    }

    public Checked<Rendering> render(Iterator<Input> inputs) {
        Report options = engine.checkOptions();
        if (options.hasErrors()) {
            return Checked.failed(options);
        }
        List<Outcome> outcomes = new ArrayList<>();
        Parallel.map(inputs, this::renderAlone, outcomes::add);
        Rendering state = gather(outcomes);
        optionDocuments.forEach(document -> state.addInput(document.name()));
        renderTogether(outcomes, state);
        refuseIfNoState(outcomes);
        return Checked.of(state, Report.combine(List.of(options, report(outcomes), TakenName.clashes(state.claims()))));
    }

    private Outcome renderAlone(Input input) {
        Inspection inspection = engine.inspect(input, true);
        List<Part> parts = new ArrayList<>();
        List<Subject> waiting = new ArrayList<>();
        List<Subject> namedInVain = new ArrayList<>();
        List<Document> descriptions = new ArrayList<>(0);
        boolean hasState = false;
        for (Subject subject : inspection.subjects()) {
            FormatRenderer renderer = rendererOf(subject);
            hasState |= renderer != null;
            if (renderer == null && Margo.is(subject, DocumentKind.DESCRIPTION)) {
                descriptions.add(subject.document());
            }
            if (renderer instanceof FormatRenderer.Together) {
                waiting.add(subject);
            } else if (renderer instanceof FormatRenderer.Alone alone
                    && !subject.findings().hasErrors()) {
                Part part = new Part(alone, new Rendering());
                alone.render(subject, part.rendering);
                parts.add(part);
            } else if (renderer == null && subject.named()) {
                namedInVain.add(subject);
            }
        }
        String source = inspection.subjects().isEmpty() ? null : input.name();
        if (waiting.isEmpty() && namedInVain.isEmpty()) {
            Report finished = inspection.report();
            return new Outcome(
                    source, parts, descriptions, hasState, inspection.unparsed(), List.of(), List.of(), () -> finished);
        }
        return new Outcome(
                source, parts, descriptions, hasState, inspection.unparsed(), waiting, namedInVain, inspection::report);
    }

    private static Rendering gather(List<Outcome> outcomes) {
        Rendering state = new Rendering();
        Map<FormatRenderer.Alone, List<UnitTree>> byRenderer = new LinkedHashMap<>();
        for (Outcome outcome : outcomes) {
            Optional.ofNullable(outcome.source).ifPresent(state::addInput);
            state.descriptions().addAll(outcome.descriptions);
            for (Part part : outcome.parts) {
                state.append(part.rendering);
                byRenderer
                        .computeIfAbsent(part.renderer, first -> new ArrayList<>())
                        .addAll(part.rendering.units());
            }
        }
        byRenderer.forEach((renderer, units) -> state.addFiles(() -> renderer.files(units)));
        return state;
    }

    private void renderTogether(List<Outcome> outcomes, Rendering state) {
        List<Subject> waiting =
                outcomes.stream().flatMap(outcome -> outcome.waiting.stream()).toList();
        if (waiting.isEmpty()) {
            return;
        }
        engine.checkTogether(
                waiting,
                outcomes.stream().flatMap(outcome -> outcome.unparsed.stream()).toList());
        // A set with a broken document in it would only give errors that follow from that one.
        if (report(outcomes).hasErrors()) {
            return;
        }
        for (FormatRenderer renderer : renderers) {
            List<Subject> own = waiting.stream()
                    .filter(subject -> renderer.equals(rendererOf(subject)))
                    .toList();
            if (renderer instanceof FormatRenderer.Together together && !own.isEmpty()) {
                together.render(own, state);
            }
        }
    }

    /** Naming a description in place of a deployment must not pass for the wish to remove everything. */
    private static void refuseIfNoState(List<Outcome> outcomes) {
        if (outcomes.stream().anyMatch(Outcome::hasState)) {
            return;
        }
        for (Outcome outcome : outcomes) {
            for (Subject subject : outcome.namedInVain) {
                if (!subject.findings().hasErrors()) {
                    subject.findings()
                            .error(
                                    NOT_A_STATE,
                                    subject.root(),
                                    "this document is not a desired state, so it has no units",
                                    "give a deployment; `setpoint instantiate` makes one from a description");
                }
            }
        }
    }

    private static Report report(List<Outcome> outcomes) {
        return Report.combine(
                outcomes.stream().map(outcome -> outcome.report.get()).toList());
    }

    private @Nullable FormatRenderer rendererOf(Subject subject) {
        for (FormatRenderer renderer : renderers) {
            if (renderer.takes(subject)) {
                return renderer;
            }
        }
        return null;
    }

    private record Part(FormatRenderer.Alone renderer, Rendering rendering) {}

    /** What is kept of one input. It holds on to documents only where they can still gain findings. */
    private record Outcome(
            @Nullable String source,
            List<Part> parts,
            List<Document> descriptions,
            boolean hasState,
            List<Source> unparsed,
            List<Subject> waiting,
            List<Subject> namedInVain,
            Supplier<Report> report) {}
}
