package dev.setpoint.schema.internal.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.check.RandomJson;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

class ShortcutTest {
    private static final String ROOT = "#/$defs/root";

    /** Those that the shortcut follows, and some that it must leave to networknt. */
    private static final String KEYWORDS = """
            type enum const pattern minimum maximum minItems maxItems required properties properties patternProperties
            additionalProperties items allOf anyOf anyOf not if if then else $ref x-linkml-warning x-linkml-sensitive
            x-linkml-recommended oneOf prefixItems unevaluatedProperties maxLength""";

    @Test
    void passesOnlyWhatTheFullEvaluationPassesAndLearnsTheSame() {
        RandomJson random = new RandomJson(List.of(KEYWORDS.split("\\s+")));
        RandomJson leaves = new RandomJson(List.of("type", "required", "x-linkml-sensitive", "x-linkml-recommended"));
        int rounds = Integer.getInteger("setpoint.rounds", 1500);
        int passed = 0;
        for (int round = 0; round < rounds; round++) {
            ObjectNode schema = JsonNodeFactory.instance.objectNode();
            schema.putObject("$defs").set("root", random.keywords(4)).set("leaf", leaves.keywords(1));
            Evaluator evaluator = new Evaluator(new SchemaModel(schema, new IdentityHashMap<>()), Limits.DEFAULT);
            Shortcut shortcut = new Shortcut(evaluator);
            for (int i = 0; i < 10; i++) {
                String data = JsonWriter.compact(random.value(3));
                Node tree = ParsedDocument.onlyRoot(Document.of(data, "d.json"), new Findings());
                Optional<Evaluation> quick = shortcut.evaluate(ROOT, List.of(tree));
                if (quick.isPresent()) {
                    passed++;
                    Evaluation full = evaluator.evaluateInFull(ROOT, tree, false, Set.of());
                    assertThat(quick.get().remarks())
                            .as("%s on %s", schema, data)
                            .hasSameElementsAs(full.remarks());
                    assertThat(Set.copyOf(quick.get().sensitive()))
                            .as("%s on %s", schema, data)
                            .isEqualTo(Set.copyOf(full.sensitive()));
                }
            }
        }
        assertThat(passed).isBetween(2 * rounds, 8 * rounds);
    }
}
