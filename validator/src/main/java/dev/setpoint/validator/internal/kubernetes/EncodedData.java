package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;

/** The values that Kubernetes keeps as base64: a Secret's {@code data} and a ConfigMap's {@code binaryData}. */
public final class EncodedData {
    private EncodedData() {}

    static void check(Node object, ObjectKind kind, Findings findings) {
        if (kind.name().equals("Secret")) {
            object.get("data").members().forEach(value -> checkEncoding(value, "stringData", findings));
        } else if (kind.name().equals("ConfigMap")) {
            for (Node value : object.get("binaryData").members()) {
                checkEncoding(value, "data", findings);
                if (object.get("data").has(value.name())) {
                    findings.error(
                            CommonRules.CONFIG_KEY_IN_BOTH,
                            value.key(),
                            Words.quote(value.name()) + " is a key of both `data` and `binaryData`",
                            "remove or rename one of the two");
                }
            }
        }
    }

    private static void checkEncoding(Node value, String fieldForText, Findings findings) {
        if (value.isString()
                && !findings.hasErrorAt(value)
                && KubernetesObject.decode(value.text()).isEmpty()) {
            findings.error(
                    CommonRules.VALUE_NOT_BASE64,
                    value,
                    "the value of " + Words.quote(value.name()) + " is not base64",
                    "encode it, or move it to " + Words.quote(fieldForText));
        }
    }
}
