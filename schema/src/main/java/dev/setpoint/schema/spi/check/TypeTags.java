package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** LinkML's own tools put {@code @type}, and sometimes {@code @context}, at the top of the JSON that they write. */
final class TypeTags {
    private static final String TYPE = "@type";
    private static final List<String> KEYS = List.of(TYPE, "@context");

    private TypeTags() {}

    /** Returns a document without those keys, and reports a {@code @type} that names another class. */
    static Node without(Node document, SchemaModel model, String root, Findings findings) {
        List<Node> objects = document.isList() ? document.items() : List.of(document);
        if (!model.isLinkml() || objects.stream().noneMatch(it -> it.has(TYPE) || it.has("@context"))) {
            return document;
        }
        JsonNode owner = model.classOf(model.resolve(root));
        if (!owner.path("additionalProperties").isBoolean()
                || owner.path("additionalProperties").asBoolean()) {
            // The keys are data in a class that takes extra keys.
            return document;
        }
        TreeEdit edit = new TreeEdit(document);
        for (Node object : objects) {
            for (String key : KEYS) {
                if (object.has(key) && !owner.path("properties").has(key)) {
                    edit.remove(object.get(key));
                    if (key.equals(TYPE) && !names(object.get(key).text(), owner, model)) {
                        report(object.get(key), model.nameOf(owner).orElseThrow(), findings);
                    }
                }
            }
        }
        return edit.result();
    }

    private static boolean names(String tag, JsonNode owner, SchemaModel model) {
        return model.isNameOf(owner, tag) || model.heirs(owner).stream().anyMatch(heir -> names(tag, heir, model));
    }

    private static void report(Node tag, String owner, Findings findings) {
        findings.error(
                CommonRules.VALUE_ENUM,
                tag,
                "`@type` is " + findings.quote(tag) + ", but the document is checked as " + Words.quote(owner),
                "correct it, or name the class with " + OptionName.CLASS.quoted());
    }
}
