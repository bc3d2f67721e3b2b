package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import io.fabric8.kubernetes.api.model.Quantity;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** A quantity is well formed, and no container asks for more than its limit. */
public final class Quantities implements TypedRule {
    private static final RuleId MALFORMED = RuleId.of("quantity.malformed");
    private static final RuleId ABOVE_LIMIT = RuleId.of("resources.request-above-limit");

    /** Bounded, because the amount is worked out in full. */
    private static final Pattern QUANTITY = Pattern.compile(
            "[-+]?(?:[0-9]{1,40}(?:\\.[0-9]{0,40})?|\\.[0-9]{1,40})(?:[KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,3})?");

    @Override
    public void check(Node value, KubernetesType type, Findings findings) {
        if (type.sort() == KubernetesType.Sort.QUANTITY && amount(value).isEmpty()) {
            findings.error(
                    MALFORMED,
                    value,
                    findings.quote(value) + " is not a quantity",
                    "write a number with a suffix such as `m`, `k`, `M`, `Mi` or `Gi`, or with none");
        } else if (type.name().equals("ResourceRequirements")) {
            value.get("requests").members().forEach(request -> compare(request, value, findings));
        }
    }

    private void compare(Node request, Node resources, Findings findings) {
        Node limit = resources.at("limits", request.name());
        Optional<BigDecimal> asked = amount(request);
        Optional<BigDecimal> allowed = amount(limit);
        if (asked.isPresent() && allowed.isPresent() && asked.get().compareTo(allowed.get()) > 0) {
            // After a merge the mapping stands where the patch is, and the finding should too.
            boolean limitIsNewer =
                    !resources.origin().root().equals(request.origin().root());
            findings.error(
                    ABOVE_LIMIT,
                    (limitIsNewer ? limit : request),
                    "the request for " + Words.quote(request.name()) + ", " + findings.quote(request)
                            + ", is above its limit, " + findings.quote(limit),
                    "lower the request or raise the limit");
        }
    }

    static Optional<BigDecimal> amount(Node quantity) {
        if (KubernetesYaml.kindOf(quantity) == Kind.NUMBER) {
            return Optional.of(KubernetesYaml.toJson(quantity).decimalValue());
        }
        return quantity.scalarText()
                .map(String::strip)
                .filter(QUANTITY.asMatchPredicate())
                .map(text -> new Quantity(text).getNumericalAmount());
    }
}
