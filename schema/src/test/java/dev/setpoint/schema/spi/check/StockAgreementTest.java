package dev.setpoint.schema.spi.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Merging and dropping failures must never change a verdict, so random schemas and data are also given to stock networknt. */
class StockAgreementTest {
    private static final List<String> KEYWORDS = List.of(
            "type",
            "enum",
            "const",
            "pattern",
            "minimum",
            "maxLength",
            "minItems",
            "maxProperties",
            "uniqueItems",
            "required",
            "dependentRequired",
            "properties",
            "properties",
            "patternProperties",
            "dependentSchemas",
            "additionalProperties",
            "unevaluatedProperties",
            "propertyNames",
            "items",
            "prefixItems",
            "unevaluatedItems",
            "contains",
            "allOf",
            "anyOf",
            "oneOf",
            "not",
            "if",
            "then",
            "else");

    private final RandomJson random = new RandomJson(KEYWORDS);

    @Test
    void findsAnErrorExactlyWhereStockNetworkntDoes() throws IOException {
        SchemaRegistry stock = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
        int invalid = 0;
        int rounds = Integer.getInteger("setpoint.rounds", 600);
        for (int round = 0; round < rounds; round++) {
            String text = JsonWriter.compact(random.keywords(3));
            Schema ours = Schema.loader().load(Document.of(text, "s.json")).orElseThrow();
            com.networknt.schema.Schema theirs = stock.getSchema(text, InputFormat.JSON);
            for (int i = 0; i < 10; i++) {
                JsonNode data = random.value(3);
                Report report = ours.validate(Document.of(JsonWriter.compact(data), "d.json"));
                assertThat(report.hasErrors())
                        .as("%s on %s", text, data)
                        .isEqualTo(!theirs.validate(data).isEmpty());
                assertThat(report.findings())
                        .allSatisfy(finding -> assertThat(finding.hint()).isNotBlank());
                invalid += report.hasErrors() ? 1 : 0;
            }
        }
        assertThat(invalid).isBetween(2 * rounds, 8 * rounds);
    }
}
