package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.CompleteStateFields;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Tells which config values look secret. */
final class ConfigSecrets {
    private ConfigSecrets() {}

    /** Keeps the secret parts of every config out of findings, wherever a misspelt or misplaced key has put them. */
    static void conceal(Node root, Findings findings) {
        for (Node holder : List.of(root, root.get(CompleteStateFields.DESIRED_STATE))) {
            holder.members().stream()
                    .filter(member -> Spelling.closest(member.name(), List.of(ManifestFields.CONFIGS))
                            .isPresent())
                    .forEach(configs -> concealIn(configs, findings));
        }
    }

    /** Returns a config with each secret value changed, so that output which depends on one comes out different. */
    static JsonNode disguise(Node item, boolean inSecret) {
        boolean secret = inSecret || isSecret(item);
        if (item.isMapping()) {
            ObjectNode map = JsonNodeFactory.instance.objectNode();
            item.members().forEach(member -> map.set(member.name(), disguise(member, secret)));
            return map;
        }
        if (item.isList()) {
            ArrayNode list = JsonNodeFactory.instance.arrayNode();
            item.items().forEach(child -> list.add(disguise(child, secret)));
            return list;
        }
        return StringNode.valueOf(secret && !item.text().isEmpty() ? "?" + item.text() + "?" : item.text());
    }

    private static void concealIn(Node item, Findings findings) {
        if (isSecret(item)) {
            findings.conceal(item);
        } else {
            item.children().forEach(child -> concealIn(child, findings));
        }
    }

    /** All that is below a secret name is secret, and so is the {@code value} beside such a {@code key} or {@code name}. */
    private static boolean isSecret(Node item) {
        Node owner = item.parent();
        return Secrets.looksSecret(item.name())
                || (item.name().equals("value")
                        && (Secrets.looksSecret(owner.get("key").text())
                                || Secrets.looksSecret(owner.get("name").text())));
    }
}
