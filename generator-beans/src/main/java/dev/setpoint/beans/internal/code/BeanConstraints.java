package dev.setpoint.beans.internal.code;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.codemodel.ClassType;
import com.sun.codemodel.JAnnotationUse;
import com.sun.codemodel.JClass;
import com.sun.codemodel.JCodeModel;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JFieldVar;
import com.sun.codemodel.JMethod;
import com.sun.codemodel.JType;
import dev.setpoint.beans.internal.plan.Bean;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Patterns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jsonschema2pojo.GenerationConfig;
import org.jsonschema2pojo.model.JAnnotatedClass;

/** States a value's constraints for Bean Validation, those on the items of a list and the values of a map included. */
record BeanConstraints(GenerationConfig config) {
    /** Something that takes annotations, by their names below the package of Bean Validation. */
    private interface Target {
        JAnnotationUse annotation(String name);
    }

    void addTo(JFieldVar field, JsonNode schema) {
        if (config.isIncludeJsr303Annotations()) {
            annotate(field::annotate, field.type(), schema, true);
            field.type(withContent(field.type(), schema));
        }
    }

    /** Puts the further constraints of a subclass on its own getter. Bean Validation allows a cascade only once. */
    void addTo(JMethod getter, JsonNode schema) {
        annotate(getter::annotate, getter.type(), schema, false);
    }

    private JType withContent(JType type, JsonNode schema) {
        JsonNode content = schema.has("items") ? schema.get("items") : schema.get(Bean.MAP_VALUES);
        if (content == null) {
            return type;
        }
        List<JClass> arguments = new ArrayList<>(type.boxify().getTypeParameters());
        JClass plain = arguments.remove(arguments.size() - 1);
        // A type-use annotation cannot precede a qualified name, which is how nested and existing types are written.
        if (plain.outer() != null
                || content.has("existingJavaType")
                || content.has("items")
                || content.has(Bean.MAP_VALUES)) {
            arguments.add(withContent(plain, content).boxify());
        } else {
            JAnnotatedClass[] annotated = {JAnnotatedClass.of(plain)};
            annotate(
                    annotation -> {
                        annotated[0] = annotated[0].annotated(annotation);
                        return annotated[0]
                                .annotations()
                                .get(annotated[0].annotations().size() - 1);
                    },
                    plain,
                    content,
                    true);
            arguments.add(annotated[0]);
        }
        return type.boxify().erasure().narrow(arguments);
    }

    private void annotate(Function<JClass, JAnnotationUse> target, JType type, JsonNode schema, boolean cascades) {
        JCodeModel code = type.owner();
        String api = config.isUseJakartaValidation() ? "jakarta.validation." : "javax.validation.";
        Target add = name -> target.apply(code.ref(api + name));
        if (schema.has(Bean.NOT_NULL) && !type.isPrimitive()) {
            add.annotation("constraints.NotNull");
        }
        if (cascades && type instanceof JDefinedClass bean && bean.getClassType() == ClassType.CLASS) {
            add.annotation("Valid");
        }
        boolean isText = type.fullName().equals(String.class.getName());
        if (isText || !type.boxify().getTypeParameters().isEmpty()) {
            addSize(add, schema);
        }
        if (isText) {
            addPatterns(add, schema);
        } else if (type.boxify().name().matches("Integer|Long|Double|Float|BigInteger|BigDecimal")) {
            addBound(add, "DecimalMin", schema.path("minimum"), schema.path("exclusiveMinimum"));
            addBound(add, "DecimalMax", schema.path("maximum"), schema.path("exclusiveMaximum"));
        }
    }

    private static void addSize(Target add, JsonNode schema) {
        String unit = schema.has("items") ? "Items" : schema.has(Bean.MAP_VALUES) ? "Properties" : "Length";
        List<String> ends = List.of("min", "max").stream()
                .filter(end -> schema.path(end + unit).canConvertToInt())
                .toList();
        if (!ends.isEmpty()) {
            JAnnotationUse size = add.annotation("constraints.Size");
            ends.forEach(end -> size.param(end, schema.get(end + unit).intValue()));
        }
    }

    private static void addBound(Target add, String name, JsonNode inclusive, JsonNode exclusive) {
        if (inclusive.isNumber()) {
            add.annotation("constraints." + name)
                    .param("value", inclusive.decimalValue().toString());
        }
        if (exclusive.isNumber()) {
            add.annotation("constraints." + name)
                    .param("value", exclusive.decimalValue().toString())
                    .param("inclusive", false);
        }
    }

    private static void addPatterns(Target add, JsonNode schema) {
        if (schema.path("const").isTextual()) {
            add.annotation("constraints.Pattern")
                    .param("regexp", Pattern.quote(schema.get("const").textValue()));
        }
        if (schema.path("format").asText().equals("email")) {
            add.annotation("constraints.Email");
        }
        for (JsonNode pattern : schema.path(Bean.PATTERNS)) {
            try {
                // A schema's pattern is sought in the text, where Bean Validation's must match all of it.
                String regexp = "[\\s\\S]*?(?:" + Patterns.inJavaSyntax(pattern.textValue()) + ")[\\s\\S]*";
                add.annotation("constraints.Pattern")
                        .param("regexp", regexp)
                        .param("message", "must match " + asMessage(pattern.textValue()));
            } catch (InvalidPatternException e) {
                throw new IllegalStateException("a compiled schema has only patterns that compile", e);
            }
        }
    }

    /** Bean Validation takes a message for a template. */
    private static String asMessage(String text) {
        return text.replaceAll("[\\\\{}$]", "\\\\$0");
    }
}
