package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.YamlWriter;
import dev.setpoint.validator.internal.ankaios.template.Values;
import dev.setpoint.validator.internal.ankaios.template.Whitespace;
import dev.setpoint.validator.spi.ankaios.view.RenderedText;
import dev.setpoint.validator.spi.names.ankaios.ContainerConfigFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Turns the configs that a workload's {@code envFrom} lists into {@code -e} options. */
final class Environment {
    private static final RuleId UNKNOWN_ALIAS = RuleId.of("env.unknown-alias");
    private static final RuleId NOT_PAIRS = RuleId.of("env.not-pairs");
    private static final RuleId INVALID_NAME = RuleId.of("env.invalid-name");
    private static final RuleId NO_OPTIONS = RuleId.of("env.no-command-options");

    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*+");

    private final Node workload;
    private final Findings findings;
    private final SortedMap<String, String> variables = new TreeMap<>(Values.BYTE_ORDER);

    Environment(Node workload, Configs configs, Findings findings) {
        this.workload = workload;
        this.findings = findings;
        workload.get(WorkloadFields.ENV_FROM).items().stream()
                .filter(alias -> Soundness.isSoundText(alias, findings))
                .forEach(alias -> add(alias, configs));
        Node runtime = workload.get(WorkloadFields.RUNTIME);
        if (isUsed()
                && Soundness.isSoundText(runtime, findings)
                && !RuntimeConfig.kindOf(runtime.text()).equals(Optional.of(ManifestObject.CONTAINER_CONFIG))) {
            findings.error(
                    NO_OPTIONS,
                    workload.get(WorkloadFields.ENV_FROM),
                    "the runtime " + Words.quote(runtime.text()) + " has no `commandOptions` to add the variables to",
                    "use `podman` or `containerd`, or write the variables with a template");
        }
    }

    boolean isUsed() {
        return !workload.get(WorkloadFields.ENV_FROM).items().isEmpty();
    }

    /** Returns the text with the options added, or nothing after reporting that it has no place for them. */
    Optional<RenderedText> addTo(RenderedText rendered, RuntimeConfig config, boolean hasSecrets, Limits limits) {
        Node options = config.tree().get(ContainerConfigFields.COMMAND_OPTIONS);
        if (!config.tree().isMapping() || (options.hasValue() && !options.isList())) {
            findings.error(
                    NO_OPTIONS,
                    workload.get(WorkloadFields.ENV_FROM),
                    "the variables cannot be added, because `runtimeConfig` is not a YAML mapping whose `commandOptions` is a list",
                    "mend `runtimeConfig`; without `envFrom`, `setpoint render` shows its text");
            return Optional.empty();
        }
        if (variables.isEmpty()) {
            return Optional.of(rendered);
        }
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        config.tree().members().stream()
                .filter(Node::hasValue)
                .forEach(field -> tree.set(field.name(), PlainScalars.asText(field)));
        ArrayNode arguments = tree.withArrayProperty(ContainerConfigFields.COMMAND_OPTIONS);
        variables.forEach((name, value) -> arguments.add("-e").add(name + "=" + value));
        String text = write(tree, limits);
        return Optional.of(
                new RenderedText(rendered.field(), text, rendered.secret() || hasSecrets || Secrets.showsIn(text)));
    }

    /** Ankaios trims the text, so an end marker has to guard a last value that ends in whitespace. */
    private static String write(JsonNode tree, Limits limits) {
        String yaml = YamlWriter.write(tree);
        String trimmed = Whitespace.trim(yaml);
        return Trees.toJson(RuntimeConfig.parse(trimmed, limits, new Findings()))
                        .equals(tree)
                ? trimmed
                : yaml + "...";
    }

    private void add(Node name, Configs configs) {
        Node aliases = workload.get(WorkloadFields.CONFIGS);
        if (!aliases.has(name.text())) {
            reportUnknown(name, aliases);
            return;
        }
        Node config = configs.namedBy(aliases.get(name.text()));
        if (config.exists() && !config.isMapping() && !findings.hasErrorAt(config)) {
            findings.error(
                    NOT_PAIRS,
                    name,
                    "the config " + Words.quote(config.name()) + " is " + (config.isList() ? "a list" : "text")
                            + ", so it has no pairs to make variables of",
                    "make it a map from variable names to text");
        }
        (ConfigRules.isConfigMap(config) ? config.get("data") : config)
                .members()
                .forEach(this::addPair);
    }

    private void addPair(Node pair) {
        String name = Words.quote(pair.name());
        if (!VARIABLE.matcher(pair.name()).matches() && !findings.hasErrorAt(pair.key())) {
            findings.error(
                    INVALID_NAME,
                    pair.key(),
                    name + " cannot be the name of a variable, which `envFrom` makes of it",
                    "use letters, digits and `_`, and do not start with a digit");
        }
        if (!pair.isString() || pair.text().indexOf('\0') >= 0) {
            findings.error(
                    NOT_PAIRS,
                    pair,
                    name + (pair.isString() ? " holds a NUL" : " is " + findings.quote(pair))
                            + ", which `envFrom` cannot put in a variable",
                    "make it plain text, or move it to another config");
        }
        variables.put(pair.name(), pair.text());
    }

    private void reportUnknown(Node name, Node aliases) {
        if (!findings.hasErrorAt(aliases)) {
            List<String> known = aliases.members().stream().map(Node::name).toList();
            findings.error(
                    UNKNOWN_ALIAS,
                    name,
                    Words.quote(name.text()) + " is not an alias of this workload",
                    known.isEmpty()
                            ? "add it to the workload's `configs`"
                            : "add it to the workload's `configs`, or use " + Words.anyOf(known));
        }
    }
}
