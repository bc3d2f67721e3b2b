package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.List;
import java.util.regex.Pattern;

/** What the API server asks of the ports and addresses of a Service together. */
final class ServiceRules {
    private static final Pattern NOT_EXTERNAL =
            Pattern.compile("0\\.0\\.0\\.0|(?:127|169\\.254|224\\.0\\.0)\\..*+|::1?|(?i:fe80|ff02):.*+");

    private ServiceRules() {}

    static void check(Node spec, Refusals refusals) {
        List<Node> ports = spec.get("ports").items();
        for (Node port : ports) {
            if (ports.size() > 1 && port.isMapping() && !port.has("name")) {
                refusals.error(
                        CommonRules.FIELD_MISSING,
                        port.get("name"),
                        "this port has no `name`, which each of several ports needs",
                        "give it a name");
            }
        }
        for (String field : List.of("port", "nodePort")) {
            refusals.requireDistinct(
                    ports.stream()
                            .map(port -> port.get(field))
                            .filter(port -> !port.text().equals("0"))
                            .toList(),
                    port -> port.text() + "/"
                            + port.parent().get("protocol").scalarText().orElse("TCP"),
                    "a " + Words.quote(field) + " of this Service",
                    "give each a number or a `protocol` of its own");
        }
        for (Node address : spec.get("externalIPs").items()) {
            if (NOT_EXTERNAL.matcher(address.text()).matches()) {
                refusals.error(
                        Refusals.CONFLICT,
                        address,
                        refusals.quote(address) + " cannot be reached from outside a node",
                        "give an address that is routed to the cluster");
            }
        }
        Node first = spec.get("clusterIPs").get(0);
        if (first.isString()
                && spec.has("clusterIP")
                && !first.text().equals(spec.get("clusterIP").text())
                && refusals.areSound(spec.get("clusterIP"))) {
            refusals.error(
                    Refusals.CONFLICT,
                    first,
                    "the first of `clusterIPs` must be the `clusterIP`",
                    "make the two equal");
        }
        Node health = spec.get("healthCheckNodePort");
        boolean takesHealthPort = spec.get("type").text().equals("LoadBalancer")
                && spec.get("externalTrafficPolicy").text().equals("Local");
        if (KubernetesYaml.integer(health).orElse(0) != 0
                && !takesHealthPort
                && refusals.areSound(spec.get("type"), spec.get("externalTrafficPolicy"))) {
            refusals.error(
                    Refusals.CONFLICT,
                    health,
                    "only a `LoadBalancer` with `externalTrafficPolicy: Local` has a `healthCheckNodePort`",
                    "remove it");
        }
    }
}
