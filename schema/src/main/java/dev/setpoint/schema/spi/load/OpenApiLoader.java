package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Compiles an OpenAPI description, whose definitions are the entries of {@code components.schemas}. */
record OpenApiLoader(Resources resources, ReferenceBundler bundler, Findings findings) {

    static boolean recognises(Node root) {
        return root.get("openapi").text().startsWith("3") && !root.has("$schema") && !root.has("properties");
    }

    Optional<ObjectNode> load(Node root, Location location, @Nullable String rootClass) {
        List<Node> components = root.at("components", "schemas").members();
        if (components.isEmpty()) {
            findings.error(
                    CommonRules.SCHEMA_NO_ROOT,
                    root,
                    "the OpenAPI description has no `components.schemas`",
                    "name its schemas there, and refer to them from `paths`");
            return Optional.empty();
        }
        boolean isOld = root.get("openapi").text().matches("3(\\.0.*)?");
        Resources.Resource file = resources.add(
                root, location, location.uri(), isOld ? JsonSchemaDraft.OPENAPI_3_0 : JsonSchemaDraft.OPENAPI_3_1);
        components.forEach(component -> resources.index(component, file));
        Map<String, String> declared = new LinkedHashMap<>();
        components.forEach(component -> declared.put(component.name(), bundler.declare(component.name(), component)));
        Optional<String> chosen = rootClass != null
                ? bundler.choose(rootClass, declared, root)
                : declared.values().stream()
                        .filter(sole -> declared.size() == 1)
                        .findFirst();
        return bundler.finish(bundler.write(root.get("info"), chosen));
    }
}
