package dev.setpoint.schema.internal.linkml.syntax;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Turns CURIEs into URIs and back. */
public final class Prefixes {
    public static final String LINKML = "https://w3id.org/linkml/";

    private final Map<String, String> namespaces = new LinkedHashMap<>(Map.of("linkml", LINKML));

    /** Adds the prefixes of a schema, which replace earlier ones of the same name. */
    public Prefixes add(Element schema) {
        schema.table(Key.PREFIXES).forEach((prefix, namespace) -> namespaces.put(prefix, namespace.text()));
        return this;
    }

    /** Returns a CURIE's URI, or the text itself if its prefix is unknown. */
    public String expand(String curie) {
        int colon = curie.indexOf(':');
        String namespace =
                colon < 0 || curie.startsWith("//", colon + 1) ? null : namespaces.get(curie.substring(0, colon));
        return namespace == null ? curie : namespace + curie.substring(colon + 1);
    }

    /** Returns a URI's shortest CURIE, or the text itself if no namespace starts it. */
    public String contract(String uri) {
        return namespaces.entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty() && uri.startsWith(entry.getValue()))
                .max(Comparator.comparingInt(entry -> entry.getValue().length()))
                .map(entry ->
                        entry.getKey() + ":" + uri.substring(entry.getValue().length()))
                .orElse(uri);
    }
}
