package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.internal.ankaios.template.Template;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The configs of a state as templates see them. Each is converted once, however many workloads use it. */
final class Configs {
    private static final RuleId UNKNOWN_CONFIG = RuleId.of("config.unknown");

    private final Map<String, Node> byKey = new LinkedHashMap<>();
    private final Collection<String> keys;
    private final Unparsed unparsed;
    private final Findings findings;
    private final Map<Node, JsonNode> values = new HashMap<>();
    private final Map<Map.Entry<Node, Boolean>, JsonNode> disguises = new HashMap<>();

    /**
     * What one workload's templates see.
     *
     * @param disguised the same with other secrets, or null if it has none
     */
    record Aliases(JsonNode values, @Nullable JsonNode disguised) {}

    Configs(List<Node> states, Unparsed unparsed, Findings findings) {
        this.unparsed = unparsed;
        this.findings = findings;
        states.forEach(state -> state.get(ManifestFields.CONFIGS)
                .members()
                .forEach(config -> byKey.putIfAbsent(config.name(), config)));
        keys = Spelling.prepared(byKey.keySet());
    }

    /** Returns the config that an entry of a workload's {@code configs} names, which may be absent. Its own file's comes first. */
    Node namedBy(Node alias) {
        Node own = alias.root().at(ManifestFields.CONFIGS, alias.text());
        return own.exists() ? own : byKey.getOrDefault(alias.text(), own);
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
            JsonNode value = values.computeIfAbsent(config, key -> Trees.toJson(config));
            JsonNode disguise = disguise(config, value, Secrets.looksSecret(alias.name()));
            plain.set(alias.name(), value);
            disguised.set(alias.name(), disguise);
            hasSecrets |= !disguise.equals(value);
        }
        return new Aliases(plain, hasSecrets ? disguised : null);
    }

    /** Returns the value itself if it has no secret, which makes comparing the two free. */
    private JsonNode disguise(Node config, JsonNode value, boolean whole) {
        return disguises.computeIfAbsent(Map.entry(config, whole), key -> {
            JsonNode disguise = ConfigSecrets.disguise(config, whole);
            return disguise.equals(value) ? value : disguise;
        });
    }

    private void reportUnknown(Node alias) {
        if (!Soundness.isSoundText(alias, findings)
                || findings.hasErrorAt(alias.root().get(ManifestFields.CONFIGS))
                || unparsed.mayHold(alias.text())) {
            return;
        }
        findings.add(Problem.error(
                        UNKNOWN_CONFIG,
                        alias,
                        "the alias " + Words.quote(alias.name()) + " refers to the config " + Words.quote(alias.text())
                                + ", which is not in the state",
                        Spelling.closest(alias.text(), keys)
                                .map(closest -> "the closest config is " + Words.quote(closest))
                                .orElse("keep a config of that key under `configs`, or remove the alias"))
                .respeltAs(keys));
    }
}
