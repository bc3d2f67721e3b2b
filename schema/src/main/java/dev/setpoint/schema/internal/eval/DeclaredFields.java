package dev.setpoint.schema.internal.eval;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.annotation.Annotation;
import com.networknt.schema.path.NodePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** {@code properties}. networknt's own goes through every declared field for each object, however few of them are written. */
final class DeclaredFields implements Check {
    private final SchemaLocation location;
    private final Map<String, Declared> byName = new HashMap<>();

    private record Declared(String name, int rank, Schema schema) {}

    DeclaredFields(Site site) {
        location = site.location();
        for (String name : site.value().propertyNames()) {
            byName.put(name, new Declared(name, byName.size(), site.subschema(name)));
        }
    }

    @Override
    public void apply(Run run, JsonNode value, NodePath at) {
        List<Declared> written = new ArrayList<>();
        for (String name : value.size() < byName.size() ? value.propertyNames() : byName.keySet()) {
            Declared field = byName.get(name);
            if (field != null && value.has(name)) {
                written.add(field);
            }
        }
        written.sort(Comparator.comparingInt(Declared::rank));
        for (Declared field : written) {
            run.evaluationPathAddLast(field.name());
            field.schema().validate(run, value.get(field.name()), value, at.append(field.name()));
            run.evaluationPathRemoveLast();
        }
        if (run.isUnevaluatedPropertiesPresent() && value.isObject()) {
            Set<String> names = written.stream().map(Declared::name).collect(Collectors.toSet());
            run.getAnnotations().put(new Annotation("properties", at, location, run.getEvaluationPath(), names));
        }
    }
}
