package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A Secret has the keys that its type calls for, and no ConfigMap, Secret or set of annotations is too large. */
final class DataRules {

    private static final RuleId WRONG_CONTENT = RuleId.of("secret.wrong-content");
    private static final int MOST_DATA_BYTES = 1 << 20;
    private static final int MOST_ANNOTATION_BYTES = 1 << 18;

    private DataRules() {}

    static void check(Node object, boolean isSecret, Refusals refusals) {
        Map<String, byte[]> values = new KubernetesObject(object).configValues();
        if (values.values().stream().mapToLong(value -> value.length).sum() > MOST_DATA_BYTES) {
            refusals.error(
                    CommonRules.CONFIG_TOO_LARGE,
                    ObjectId.nameOf(object),
                    "the values come to more than 1 MiB",
                    "split them over several objects, or keep them in a volume");
        }
        if (isSecret && refusals.areSound(object.get("data"), object.get("stringData"))) {
            checkContent(object, values, refusals);
        }
    }

    static void checkAnnotations(Node annotations, Refusals refusals) {
        long bytes = annotations.members().stream()
                .mapToLong(note -> (note.name() + note.text()).getBytes(StandardCharsets.UTF_8).length)
                .sum();
        if (bytes > MOST_ANNOTATION_BYTES) {
            refusals.error(
                    CommonRules.CONFIG_TOO_LARGE,
                    annotations,
                    "the annotations come to more than 256 KiB",
                    "keep long text in a ConfigMap");
        }
    }

    private static void checkContent(Node secret, Map<String, byte[]> values, Refusals refusals) {
        Node type = secret.get("type");
        String lacking = switch (type.text()) {
            case "kubernetes.io/tls" ->
                values.containsKey("tls.crt") && values.containsKey("tls.key")
                        ? ""
                        : "the keys `tls.crt` and `tls.key`";
            case "kubernetes.io/basic-auth" ->
                values.containsKey("username") || values.containsKey("password")
                        ? ""
                        : "the key `username` or `password`";
            case "kubernetes.io/ssh-auth" ->
                values.getOrDefault("ssh-privatekey", new byte[0]).length > 0 ? "" : "a value for `ssh-privatekey`";
            case "kubernetes.io/dockerconfigjson" ->
                isJsonObject(values.get(".dockerconfigjson")) ? "" : "a JSON object under `.dockerconfigjson`";
            case "kubernetes.io/dockercfg" ->
                isJsonObject(values.get(".dockercfg")) ? "" : "a JSON object under `.dockercfg`";
            case "kubernetes.io/service-account-token" ->
                secret.at("metadata", "annotations", "kubernetes.io/service-account.name")
                                .text()
                                .isEmpty()
                        ? "the annotation `kubernetes.io/service-account.name`"
                        : "";
            default -> "";
        };
        if (!lacking.isEmpty()) {
            refusals.error(
                    WRONG_CONTENT, type, "a Secret of this type needs " + lacking, "add it, or write `type: Opaque`");
        }
    }

    private static boolean isJsonObject(byte @Nullable [] value) {
        try {
            JsonNode json = JsonMapper.shared().readTree(value == null ? new byte[0] : value);
            return json.isObject() || json.isNull();
        } catch (JacksonException e) {
            return false;
        }
    }
}
