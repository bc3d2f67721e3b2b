package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.ankaios.template.TemplateBudget;
import dev.setpoint.validator.spi.format.Options;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Renders the workloads of one state, and runs the rules that concern one workload alone. */
final class WorkloadCheck {
    private static final RuleId INVALID_AGENT = RuleId.of("name.invalid");

    private static final Pattern AGENT = Pattern.compile("[a-zA-Z0-9_-]*+");

    private final Version version;
    private final Configs configs;
    private final TemplateBudget budget;
    private final Limits limits;
    private final Verdicts verdicts;

    WorkloadCheck(Node state, Options options, Verdicts verdicts) {
        this.version = Version.of(state);
        this.configs = new Configs(state.get("configs"), verdicts);
        this.budget = TemplateBudget.forDocument(options.maxConfigSize());
        this.limits = options.limits();
        this.verdicts = verdicts;
    }

    /** Returns the rendered workload, which is whole only if no error was found. */
    Optional<RenderedWorkload> check(Node workload) {
        if (budget.isSpent()) {
            return Optional.empty();
        }
        Templates templates = new Templates(workload, configs, budget, verdicts);
        Optional<RenderedText> agent = templates.render(workload.get("agent"));
        agent.ifPresent(name -> checkAgent(name, templates));
        Optional<RenderedText> runtimeConfig = runtimeConfig(workload, templates);
        List<RenderedWorkload.File> files = FileRules.check(workload, templates, verdicts);
        Portability.check(workload, version, verdicts);
        return agent.flatMap(name -> runtimeConfig.map(text -> new RenderedWorkload(workload, name, text, files)));
    }

    private void checkAgent(RenderedText agent, Templates templates) {
        if (AGENT.matcher(agent.text()).matches()) {
            Portability.checkAgent(agent.field(), version, verdicts);
            return;
        }
        Node field = agent.field();
        String name = agent.secret() ? "the hidden value" : Words.quote(agent.text());
        verdicts.error(
                INVALID_AGENT,
                field,
                (field.text().equals(agent.text()) ? name + " is" : "`agent` renders to " + name + ", which is")
                        + " not the name of an agent",
                templates.keepsTags(field)
                        ? "tags are rendered only in a workload that has `configs`"
                        : "use letters, digits, `-` and `_`, or \"\" to leave the workload unscheduled");
    }

    private Optional<RenderedText> runtimeConfig(Node workload, Templates templates) {
        Node field = workload.get("runtimeConfig");
        String runtime = workload.get("runtime").text();
        Environment environment = new Environment(workload, configs, verdicts);
        Optional<RenderedText> rendered = templates.render(field);
        templates.warnOfKeptTags(field);
        Optional<Part> part = RuntimeConfig.partOf(runtime);
        if (rendered.isEmpty() || part.isEmpty() || templates.keepsTags(field)) {
            return rendered;
        }
        RuntimeConfig config = RuntimeConfig.read(rendered.get().text(), part.get(), limits);
        Optional<RenderedText> complete = environment.isUsed() && part.get() == Part.CONTAINER_CONFIG
                ? environment
                        .addTo(rendered.get(), config, templates.hasSecrets(), limits)
                        .map(templates::counted)
                : rendered;
        complete.ifPresent(unused -> config.report(rendered.get(), runtime, verdicts));
        return complete;
    }
}
