package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.ankaios.template.TemplateBudget;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.ankaios.view.RenderedText;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.List;
import java.util.Optional;

/** Renders the workloads of one state, and runs the rules that concern one workload alone. */
final class WorkloadCheck {

    private final ManifestVersion version;
    private final Configs configs;
    private final HostPorts ports;
    private final TemplateBudget budget;
    private final Limits limits;
    private final Findings findings;

    WorkloadCheck(ManifestVersion version, Configs configs, HostPorts ports, Options options, Findings findings) {
        this.version = version;
        this.configs = configs;
        this.ports = ports;
        this.budget = TemplateBudget.forDocument(options.maxConfigSize());
        this.limits = options.limits();
        this.findings = findings;
    }

    /** Returns the rendered workload, which is whole only if no error was found. */
    Optional<RenderedWorkload> check(Node workload) {
        if (budget.isSpent()) {
            return Optional.empty();
        }
        Templates templates = new Templates(workload, configs, budget, findings);
        Optional<RenderedText> agent = templates.render(workload.get(WorkloadFields.AGENT));
        agent.ifPresent(name -> checkAgent(name, templates));
        Optional<RenderedText> runtimeConfig =
                runtimeConfig(workload, agent.map(RenderedText::text).orElse(""), templates);
        List<RenderedWorkload.File> files = FileRules.check(workload, templates, findings);
        Portability.check(workload, version, findings);
        return agent.flatMap(name -> runtimeConfig.map(text -> new RenderedWorkload(workload, name, text, files)));
    }

    private void checkAgent(RenderedText agent, Templates templates) {
        if (AgentOverride.NAME.matcher(agent.text()).matches()) {
            Portability.checkAgent(agent.field(), version, findings);
            return;
        }
        Node field = agent.field();
        String name = agent.secret() ? "the hidden value" : Words.quote(agent.text());
        findings.error(
                SchemaFaults.INVALID_NAME,
                field,
                (field.text().equals(agent.text()) ? name + " is" : "`agent` renders to " + name + ", which is")
                        + " not the name of an agent",
                templates.keepsTags(field)
                        ? "tags are rendered only in a workload that has `configs`"
                        : "use letters, digits, `-` and `_`, or \"\" to leave the workload unscheduled");
    }

    private Optional<RenderedText> runtimeConfig(Node workload, String agent, Templates templates) {
        Node field = workload.get(WorkloadFields.RUNTIME_CONFIG);
        String runtime = workload.get(WorkloadFields.RUNTIME).text();
        Environment environment = new Environment(workload, configs, findings);
        Optional<RenderedText> rendered = templates.render(field);
        templates.warnOfKeptTags(field);
        Optional<ManifestObject> kind = RuntimeConfig.kindOf(runtime);
        if (rendered.isEmpty() || kind.isEmpty() || templates.keepsTags(field)) {
            return rendered;
        }
        RuntimeConfig config = RuntimeConfig.read(rendered.get().text(), kind.get(), limits);
        ports.add(workload, agent, rendered.get(), config.tree(), limits);
        Optional<RenderedText> complete = environment.isUsed() && kind.get() == ManifestObject.CONTAINER_CONFIG
                ? environment
                        .addTo(rendered.get(), config, templates.hasSecrets(), limits)
                        .map(templates::counted)
                : rendered;
        complete.ifPresent(unused -> config.report(rendered.get(), runtime, findings));
        return complete;
    }
}
