package dev.setpoint.diff.report;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Writes changes as JSON. */
final class ChangesJson {
    private ChangesJson() {}

    static String of(SchemaChanges all) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        ArrayNode list = json.putArray("changes");
        for (SchemaChange change : all.changes()) {
            ObjectNode entry = list.addObject().put("rule", change.rule());
            ArrayNode breaks = entry.putArray("breaks");
            change.breaks().forEach(kind -> breaks.add(kind.toString()));
            entry.put("certain", change.certain())
                    .put("message", change.message())
                    .put("hint", change.hint())
                    .put("file", change.file())
                    .put("line", change.span().line())
                    .put("column", change.span().column());
            change.example()
                    .ifPresent(example -> entry.set("example", dataOf(example)).put("class", example.rootClass()));
        }
        json.put("increment", all.increment().toString());
        all.nextVersion().ifPresent(version -> json.put("nextVersion", version));
        return JsonWriter.pretty(json);
    }

    private static JsonNode dataOf(SchemaChange.Example example) {
        return Trees.toJson(ParsedDocument.onlyRoot(Document.of(example.json(), "example.json"), new Findings()));
    }
}
