package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A program on a device that hands a deployment's values to Helm or Compose. */
public enum Client {
    /** One that does what Margo's specification says. */
    SPECIFICATION,

    /** The device agent of Margo's sandbox, which is the reference client. */
    SANDBOX;

    /** The Helm value that the sandbox sets to the release's name, whatever a parameter says. */
    public static final String FORCED_VALUE = "fullnameOverride";

    private static final int MOST_KEYS = 100;
    private static final int ID_IN_RELEASE = 8;

    /** Returns the client of this name, or the specification's for none. */
    public static Client named(@Nullable String name) {
        for (Client client : values()) {
            if (name == null || client.name().equalsIgnoreCase(name)) {
                return client;
            }
        }
        throw new IllegalArgumentException(
                Words.quote(String.valueOf(name)) + " is not a Margo client; use `specification` or `sandbox`");
    }

    /** Returns the name that the sandbox gives a component's Helm release. */
    public static String releaseOf(Deployment deployment, String component) {
        String id = deployment.id().text();
        return component + "-" + id.substring(0, Math.min(ID_IN_RELEASE, id.length()));
    }

    /** Returns the place in a component's configuration that a pointer leads to; no steps if its value is dropped. */
    public List<Step> path(Provider provider, String pointer, String component) throws MalformedPointerException {
        if (this == SPECIFICATION || provider == Provider.CUSTOM) {
            return provider.path(pointer);
        }
        List<String> keys = new ArrayList<>(List.of(pointer.split("\\.", MOST_KEYS + 1)));
        if (keys.size() > MOST_KEYS) {
            throw new MalformedPointerException("it is nested too deeply");
        }
        if (provider == Provider.COMPOSE) {
            // What lies under the component's own name counts as if it lay at the top.
            keys.subList(0, keys.get(0).equals(component) ? 1 : 0).clear();
            if (!keys.isEmpty()) {
                keys.set(0, keys.get(0).toUpperCase(Locale.ROOT));
                if (!keys.get(0).matches("[\\w-]+")) {
                    // No Compose file could refer to such a variable, so the specification's complaint stands.
                    return provider.path(pointer);
                }
            }
        } else if (keys.get(0).equals(FORCED_VALUE)) {
            return List.of();
        }
        return keys.stream().<Step>map(Step.Key::new).toList();
    }

    /** Returns a parameter's value as a provider gets it: typed for Helm, and as text for any other. */
    public JsonNode value(Provider provider, Parameter parameter, Optional<Settings> settings) {
        Node value = parameter.value();
        if (provider == Provider.HELM) {
            return this == SANDBOX ? GoValues.read(value) : HelmSet.valueOf(parameter, settings);
        }
        return JsonNodeFactory.instance.stringNode(
                this == SANDBOX && provider == Provider.COMPOSE
                        ? GoValues.print(GoValues.read(value))
                        : value.isList() ? String.join(",", NodeValues.texts(value.items())) : value.text());
    }

    /** Makes the client's last changes to a component's configuration, once every value has been put at its path. */
    public void complete(Deployment deployment, String component, ObjectNode configuration) {
        Provider provider = deployment.profile().provider().orElseThrow();
        if (this == SANDBOX && provider == Provider.HELM) {
            configuration.put(FORCED_VALUE, releaseOf(deployment, component));
        } else if (this == SANDBOX && provider == Provider.COMPOSE) {
            List.copyOf(configuration.propertyNames())
                    .forEach(name -> configuration.put(name, GoValues.print(configuration.get(name))));
        }
    }

    /** Returns how Go prints a value that has passed through JSON, as those of a values file have in Helm. */
    public static String printedByGo(JsonNode value) {
        return GoValues.print(value);
    }
}
