package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.internal.ankaios.template.Template;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The configs of a state as templates see them. Each is converted once, however many workloads use it. */
final class Configs {
    private static final RuleId UNKNOWN_CONFIG = RuleId.of("config.unknown");

    private final Node configs;
    private final Findings findings;
    private final List<String> keys;
    private final Map<String, JsonNode> values = new HashMap<>();
    private final Map<String, JsonNode> disguises = new HashMap<>();

    /**
     * What one workload's templates see.
     *
     * @param disguised the same with other secrets, or null if it has none
     */
    record Aliases(JsonNode values, @Nullable JsonNode disguised) {}

    Configs(Node configs, Findings findings) {
        this.configs = configs;
        this.findings = findings;
        this.keys = configs.members().stream().map(Node::name).toList();
    }

    /** Returns the config that an entry of a workload's {@code configs} names, which may be absent. */
    Node namedBy(Node alias) {
        return configs.get(alias.text());
    }

    /** Resolves a workload's aliases, and reports those that name no config. */
    Aliases resolve(Node aliases) {
        ObjectNode plain = JsonNodeFactory.instance.objectNode();
        ObjectNode disguised = JsonNodeFactory.instance.objectNode();
        boolean hasSecrets = false;
        for (Node alias : aliases.members()) {
            Node config = namedBy(alias);
            if (!alias.isString() || !config.exists() || findings.hasErrorAt(config)) {
                if (!config.exists()) {
                    reportUnknown(alias);
                }
                plain.set(alias.name(), Template.UNKNOWN);
                disguised.set(alias.name(), Template.UNKNOWN);
                continue;
            }
            JsonNode value = values.computeIfAbsent(config.name(), key -> Trees.toJson(config));
            JsonNode disguise = disguise(config, value, Secrets.looksSecret(alias.name()));
            plain.set(alias.name(), value);
            disguised.set(alias.name(), disguise);
            hasSecrets |= !disguise.equals(value);
        }
        return new Aliases(plain, hasSecrets ? disguised : null);
    }

    /** Returns the value itself if it has no secret, which makes comparing the two free. */
    private JsonNode disguise(Node config, JsonNode value, boolean whole) {
        return disguises.computeIfAbsent(whole + config.name(), key -> {
            JsonNode disguise = ConfigSecrets.disguise(config, whole);
            return disguise.equals(value) ? value : disguise;
        });
    }

    private void reportUnknown(Node alias) {
        if (!Soundness.isSoundText(alias, findings) || findings.hasErrorAt(configs)) {
            return;
        }
        findings.error(
                UNKNOWN_CONFIG,
                alias,
                "the alias " + Words.quote(alias.name()) + " refers to the config " + Words.quote(alias.text())
                        + ", which is not in the state",
                Spelling.closest(alias.text(), keys)
                        .map(closest -> "the closest config is " + Words.quote(closest))
                        .orElse("keep a config of that key under `configs`, or remove the alias"));
    }
}
