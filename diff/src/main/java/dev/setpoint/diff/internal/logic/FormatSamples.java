package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.pattern.Term;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** For each format that the check asserts, a pattern of some of the texts that have it. */
final class FormatSamples {
    private static final String DATE = "[12][0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])";
    private static final String TIME = "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]+)?(Z|[+-]0[0-9]:00)";
    private static final String HOST = "[a-z][a-z0-9]{0,20}(\\.[a-z][a-z0-9]{1,20}){1,4}";
    private static final String PATH = "[A-Za-z0-9._~/-]*";
    private static final String URI = "[a-z][a-z0-9+.-]*:(//" + HOST + "(/" + PATH + ")?|[A-Za-z0-9][A-Za-z0-9._:/-]*)";

    private static final Map<String, String> PATTERNS = Map.ofEntries(
            Map.entry("date", DATE),
            Map.entry("time", TIME),
            Map.entry("date-time", DATE + "T" + TIME),
            Map.entry("duration", "P([0-9]+[DWMY]|T[0-9]+[HMS])"),
            Map.entry("email", "[a-z0-9]{1,64}@" + HOST),
            Map.entry("idn-email", "[a-z0-9é]{1,64}@" + HOST),
            Map.entry("hostname", HOST),
            Map.entry("idn-hostname", "é?" + HOST),
            Map.entry("ipv4", "1?[1-9]?[0-9](\\.1?[1-9]?[0-9]){3}"),
            Map.entry("ipv6", "[0-9a-f]{1,4}::[0-9a-f]{1,4}"),
            Map.entry("uri", URI),
            Map.entry("uri-reference", URI + "|" + PATH),
            Map.entry("iri", URI + "é?"),
            Map.entry("iri-reference", "(" + URI + "|" + PATH + ")é?"),
            Map.entry("uri-template", "(" + URI + "|" + PATH + ")(\\{[a-z]+\\})?"),
            Map.entry("uuid", "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"),
            Map.entry("json-pointer", "(/[A-Za-z0-9_-]*)*"),
            Map.entry("relative-json-pointer", "[0-9](/[A-Za-z0-9_-]*)*"),
            Map.entry("regex", "\\^?[A-Za-z0-9_/. -]*\\$?"));

    private static final Map<String, List<String>> WIDER = Map.of(
            "uri", List.of("uri-reference", "iri", "iri-reference"),
            "iri", List.of("iri-reference"),
            "uri-reference", List.of("iri-reference"),
            "email", List.of("idn-email"));

    private final Map<String, Schema> checks = new HashMap<>();

    /** Returns a format with those that take in all of its texts, or nothing if the check does not assert it. */
    static Stream<String> withWider(String format) {
        return PATTERNS.containsKey(format)
                ? Stream.concat(Stream.of(format), WIDER.getOrDefault(format, List.of()).stream())
                : Stream.empty();
    }

    static Term.Group of(String format) {
        try {
            return Patterns.parse("^(?:" + PATTERNS.get(format) + ")$");
        } catch (InvalidPatternException e) {
            throw new IllegalStateException("the samples of " + format + " do not parse", e);
        }
    }

    boolean admits(String format, JsonNode text) {
        Schema check = checks.computeIfAbsent(format, same -> {
            ObjectNode json = JsonNodeFactory.instance.objectNode().put("$ref", SchemaModel.referenceTo(format));
            json.putObject("$defs").putObject(format).put("format", format);
            return CompiledSchema.of(new SchemaModel(json, new IdentityHashMap<>()), false, Limits.DEFAULT);
        });
        return !check.validate(Document.of(JsonWriter.compact(text), "text.json"))
                .hasErrors();
    }
}
