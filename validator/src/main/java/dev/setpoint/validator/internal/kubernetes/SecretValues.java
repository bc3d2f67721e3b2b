package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.internal.report.Findings;
import dev.setpoint.schema.internal.report.RuleId;
import dev.setpoint.schema.internal.report.Words;
import dev.setpoint.schema.internal.tree.Node;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says which parts of a Secret hold its values. */
public final class SecretValues {
    private static final RuleId NOT_BASE64 = RuleId.of("secret.not-base64");
    private static final Set<String> PUBLIC_FIELDS = Set.of("apiVersion", "kind", "metadata", "type", "immutable");

    private SecretValues() {}

    /**
     * Returns every field that is not known to be harmless, so that a misspelt {@code data} is as safe as the real one,
     * and kubectl's copy of the whole object.
     */
    public static List<Node> in(Node secret) {
        Node copy = secret.at("metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration");
        return Stream.concat(
                        secret.members().stream().filter(member -> !PUBLIC_FIELDS.contains(member.name())),
                        Stream.of(copy).filter(Node::exists))
                .toList();
    }

    /** Decodes a value of {@code data}. Kubernetes skips line breaks, and insists on padding. */
    public static Optional<byte[]> decode(String base64) {
        String joined = base64.replace("\n", "").replace("\r", "");
        try {
            return joined.length() % 4 == 0 ? Optional.of(Base64.getDecoder().decode(joined)) : Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    static void checkEncoding(Node secret, Findings findings) {
        for (Node value : secret.get("data").members()) {
            if (value.isString()
                    && !findings.hasErrorAt(value)
                    && decode(value.text()).isEmpty()) {
                findings.error(
                        NOT_BASE64,
                        value,
                        "the value of " + Words.quote(value.name()) + " is not base64",
                        "encode it, or move it to `stringData`");
            }
        }
    }
}
