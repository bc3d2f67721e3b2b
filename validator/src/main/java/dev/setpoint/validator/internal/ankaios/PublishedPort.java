package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.ContainerConfigFields;
import dev.setpoint.validator.spi.names.ankaios.KubeConfigFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Ports of the host that a rendered {@code runtimeConfig} takes.
 *
 * @param address empty for every address
 * @param at the option or field that asks for them
 */
record PublishedPort(String address, int first, int last, String protocol, Node at) {
    /** The form {@code [address:]hostPort[-last]:containerPort[/protocol]}. Without a host port a free one is chosen. */
    private static final Pattern PUBLISH =
            Pattern.compile("(?:(\\[[^\\]]*+]|[^:\\[]*+):)?([0-9]{1,5})(?:-([0-9]{1,5}))?:[-0-9]++(?:/([a-zA-Z]++))?");

    private static final Pattern PORT = Pattern.compile("[0-9]{1,5}");
    private static final Set<String> EVERY_ADDRESS = Set.of("0.0.0.0", "[::]", "::");

    static List<PublishedPort> allIn(Node config, Limits limits) {
        List<PublishedPort> ports = new ArrayList<>();
        for (String field : List.of(ContainerConfigFields.COMMAND_OPTIONS, KubeConfigFields.PLAY_OPTIONS)) {
            // On the host's own network, the runtime discards what is published.
            if (valuesOf(config.get(field), "--network", "--net").containsValue("host")) {
                return List.of();
            }
            valuesOf(config.get(field), "--publish", "-p").forEach((at, value) -> {
                Matcher port = PUBLISH.matcher(value);
                if (port.matches()) {
                    add(port.group(1), port.group(2), port.group(3), port.group(4), at, ports);
                }
            });
        }
        Node manifest = config.get(KubeConfigFields.MANIFEST);
        if (manifest.text().contains("hostPort")) {
            ParsedDocument.partsOf(Document.of(manifest.text(), "manifest", limits))
                    .forEach(object -> addHostPorts(object.root(), manifest, ports));
        }
        return ports;
    }

    /** Returns the values of one option, each by the argument that holds it. */
    private static Map<Node, String> valuesOf(Node arguments, String... names) {
        Map<Node, String> values = new LinkedHashMap<>();
        for (int i = 0; i < arguments.items().size(); i++) {
            String argument = arguments.get(i).text();
            for (String name : names) {
                if (argument.equals(name)) {
                    values.put(arguments.get(i + 1), arguments.get(i + 1).text());
                } else if (argument.startsWith(name + "=")) {
                    values.put(arguments.get(i), argument.substring(name.length() + 1));
                } else if (name.length() == 2 && argument.startsWith(name)) {
                    values.put(arguments.get(i), argument.substring(name.length()));
                }
            }
        }
        return values;
    }

    private static void addHostPorts(Node node, Node at, List<PublishedPort> ports) {
        String port = node.get("hostPort").text();
        if (node.parent().name().equals("ports") && PORT.matcher(port).matches()) {
            add(
                    node.get("hostIP").text(),
                    port,
                    null,
                    node.get("protocol").scalarText().orElse(null),
                    at,
                    ports);
        }
        node.children().forEach(child -> addHostPorts(child, at, ports));
    }

    private static void add(
            @Nullable String address,
            String first,
            @Nullable String last,
            @Nullable String protocol,
            Node at,
            List<PublishedPort> ports) {
        if (Integer.parseInt(first) > 0) {
            ports.add(new PublishedPort(
                    address == null || EVERY_ADDRESS.contains(address) ? "" : address,
                    Integer.parseInt(first),
                    Integer.parseInt(last == null ? first : last),
                    protocol == null ? "tcp" : protocol.toLowerCase(Locale.ROOT),
                    at));
        }
    }
}
