package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.setpoint.beans.internal.plan.ValuePlanner.Use;
import dev.setpoint.generator.spi.style.SourceSchema;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Findings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsonschema2pojo.GenerationConfig;
import tools.jackson.databind.JsonNode;

/** All the beans that some schemas need, with their names and their parents. */
public final class BeanPlan {
    final BeanCatalogue beans = new BeanCatalogue();
    final GenerationConfig config;
    final boolean keepsExtraKeys;
    final Findings findings;
    /** The classes whose key can be the key of a map instead of a field, each with the name of that field. */
    final Map<Bean, String> keyedByMaps = new HashMap<>();

    private final List<ValuePlanner> planners = new ArrayList<>();
    private final Map<SourceSchema, Bean> documents = new LinkedHashMap<>();

    private BeanPlan(GenerationConfig config, boolean keepsExtraKeys, Findings findings) {
        this.config = config;
        this.keepsExtraKeys = keepsExtraKeys;
        this.findings = findings;
    }

    /** Plans the beans. {@code keepsExtraKeys} says whether the chosen library can put unknown keys into a class. */
    public static BeanPlan of(
            List<SourceSchema> schemas, GenerationConfig config, boolean keepsExtraKeys, Findings findings) {
        BeanPlan plan = new BeanPlan(config, keepsExtraKeys, findings);
        schemas.forEach(schema -> plan.planners.add(new ValuePlanner(schema, plan)));
        plan.planners.forEach(plan::planDocument);
        plan.planners.forEach(BeanPlan::planDefinitions);
        new BeanInheritance(plan).fit();
        new BeanNames(plan).assign();
        return plan;
    }

    public BeanCatalogue beans() {
        return beans;
    }

    /** Returns the type of a whole document, for each schema that has a root. */
    public Map<SourceSchema, Bean> documents() {
        return documents;
    }

    private void planDocument(ValuePlanner planner) {
        SchemaModel model = planner.model;
        JsonNode root = model.target(model.json());
        if (!root.isObject()) {
            return;
        }
        Use use = new Use(planner.declarer.nameOf(List.of(model.classOf(root))).orElseThrow(), true);
        ObjectNode document = planner.describe(List.of(root), use);
        SourceSchema schema = planner.declarer.schema();
        beans.of(document).ifPresent(bean -> documents.put(schema, bean));
        if (document.has("items") || document.has(Bean.MAP_VALUES)) {
            // A map keeps the name of the class that jsonschema2pojo has for it. A list has none there.
            var collection = planner.declarer.declare(
                    Bean.Sort.COLLECTION, List.of(root), root, document.has("items") ? use.beyondStock() : use);
            documents.put(schema, beans.declare(collection, bean -> bean.schema.setAll(document)));
        }
    }

    /** Plans the classes that no document leads to, subclasses among them. */
    private static void planDefinitions(ValuePlanner planner) {
        for (JsonNode definition : planner.model.definitions()) {
            if (planner.model.isLinkml() ? SchemaModel.facts(definition).isObject() : definition.has("properties")) {
                planner.describe(List.of(definition), new Use("Definition", planner.model.isLinkml()));
            }
        }
    }
}
