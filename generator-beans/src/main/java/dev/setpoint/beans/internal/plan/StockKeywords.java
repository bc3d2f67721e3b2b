package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.setpoint.schema.spi.load.BeanKeywords;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import tools.jackson.databind.JsonNode;

/** Hands keywords to jsonschema2pojo, which has its own version of Jackson and writes Java names as it finds them. */
public final class StockKeywords {
    public static final RuleId INEXPRESSIBLE = RuleId.of("beans.inexpressible");

    static final List<String> OF_TYPES = List.of(
            "javaType",
            "javaName",
            "javaInterfaces",
            "extendsJavaClass",
            "javaEnumNames",
            "javaEnums",
            "deserializationClassProperty",
            "excludedFromEqualsAndHashCode");
    static final List<String> OF_PROPERTIES = List.of(
            "javaName",
            "javaJsonView",
            "javaOptional",
            "excludedFromEqualsAndHashCode",
            "customPattern",
            "customDatePattern",
            "customTimePattern",
            "customDateTimePattern",
            "customTimezone");

    /** Any other keyword that JSON Schema lacks is passed on wherever it stands, since an annotator may look for it. */
    private static final List<String> STOCK = Stream.of(OF_TYPES, OF_PROPERTIES, List.of("existingJavaType", "extends"))
            .flatMap(List::stream)
            .toList();

    private static final List<String> NAMING_TYPES =
            List.of("javaType", "existingJavaType", "javaInterfaces", "extendsJavaClass", "javaJsonView");
    private static final Pattern TYPE_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.,<>?\\[\\] ]+");
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private StockKeywords() {}

    static ObjectNode newSchema() {
        return MAPPER.createObjectNode();
    }

    /** Copies the outermost statement of each of some keywords. */
    static void copy(List<JsonNode> parts, List<String> keywords, ObjectNode to) {
        keywords.forEach(name -> ValueSchemas.keyword(parts, name).ifPresent(value -> to.set(name, convert(value))));
    }

    /** Copies jsonschema2pojo's own keywords, and those of custom annotators, from a schema as it was written. */
    static void copy(Node written, List<String> keywords, ObjectNode to, Findings findings) {
        for (Node keyword : written.members()) {
            boolean isCustom = !BeanKeywords.isStandard(keyword.name())
                    && !STOCK.contains(keyword.name())
                    && !to.has(keyword.name());
            if ((isCustom || keywords.contains(keyword.name())) && isSound(keyword, findings)) {
                to.set(keyword.name(), convert(Trees.toJson(keyword)));
            }
        }
    }

    static com.fasterxml.jackson.databind.JsonNode convert(JsonNode value) {
        try {
            return MAPPER.readTree(JsonWriter.compact(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isSound(Node keyword, Findings findings) {
        boolean sound = switch (keyword.name()) {
            case "javaName" -> keyword.isString() && !keyword.text().isBlank();
            case "javaType" ->
                SourceVersion.isName(keyword.text()) && !keyword.text().startsWith("java.");
            case "javaInterfaces" ->
                keyword.isList() && keyword.items().stream().allMatch(StockKeywords::isTypeName);
            default -> !NAMING_TYPES.contains(keyword.name()) || isTypeName(keyword);
        };
        if (!sound) {
            findings.error(
                    INEXPRESSIBLE,
                    keyword,
                    findings.quote(keyword) + " cannot be the " + Words.quote(keyword.name()) + " of a bean",
                    keyword.name().equals("javaType")
                            ? "write the name of a class to generate; a type that exists is an `existingJavaType`"
                            : "write a Java name, such as `com.example.Audited`");
        }
        return sound;
    }

    private static boolean isTypeName(Node name) {
        return name.isString() && TYPE_NAME.matcher(name.text()).matches();
    }
}
