package dev.setpoint.beans.internal.code;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.codemodel.JAnnotationUse;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JFieldVar;
import com.sun.codemodel.JMethod;
import dev.setpoint.beans.internal.plan.Bean;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jsonschema2pojo.AnnotationStyle;
import org.jsonschema2pojo.Annotator;
import org.jsonschema2pojo.AnnotatorFactory;
import org.jsonschema2pojo.CompositeAnnotator;
import org.jsonschema2pojo.GenerationConfig;
import org.jsonschema2pojo.Jackson2Annotator;
import org.jsonschema2pojo.Jsonb2Annotator;
import org.jsonschema2pojo.NoopAnnotator;

/**
 * The JSON libraries that must be able to bind the beans. Each is set to go by the fields, since a getter gives a default
 * for a value that is absent, and that must not be written.
 */
record Libraries(GenerationConfig config, boolean forValidators) {
    private static final Set<AnnotationStyle> JACKSON =
            Set.of(AnnotationStyle.JACKSON, AnnotationStyle.JACKSON2, AnnotationStyle.JACKSON3);

    /** Generated validators bind with Jackson, whichever library the user has chosen. */
    boolean hasJackson() {
        return forValidators || JACKSON.contains(config.getAnnotationStyle());
    }

    boolean hasGson() {
        return config.getAnnotationStyle() == AnnotationStyle.GSON;
    }

    boolean hasJsonb() {
        return config.getAnnotationStyle() == AnnotationStyle.JSONB2;
    }

    boolean keepsExtraKeys() {
        return JACKSON.contains(config.getAnnotationStyle()) && config.isIncludeAdditionalProperties();
    }

    Annotator annotator(BeanSupport support) {
        AnnotatorFactory stock = new AnnotatorFactory(config);
        List<Annotator> annotators = new ArrayList<>();
        if (hasJackson()) {
            annotators.add(new JacksonByFields(config));
        }
        if (hasJsonb()) {
            annotators.add(new JsonbByFields(config, support));
        } else if (!JACKSON.contains(config.getAnnotationStyle())) {
            annotators.add(stock.getAnnotator(config.getAnnotationStyle()));
        }
        if (config.getCustomAnnotator() != NoopAnnotator.class) {
            annotators.add(stock.getAnnotator(config.getCustomAnnotator()));
        }
        return new CompositeAnnotator(annotators.toArray(Annotator[]::new));
    }

    private static final class JacksonByFields extends Jackson2Annotator {
        JacksonByFields(GenerationConfig config) {
            super(config);
        }

        @Override
        public void propertyInclusion(JDefinedClass type, JsonNode schema) {
            super.propertyInclusion(type, schema);
            JAnnotationUse detection = type.annotate(JsonAutoDetect.class);
            List.of("getterVisibility", "isGetterVisibility", "setterVisibility")
                    .forEach(member -> detection.param(member, Visibility.NONE));
        }

        /** A subclass inherits its parent's order, which puts its own properties last. */
        @Override
        public void propertyOrder(JDefinedClass type, JsonNode properties) {
            if (!(type._extends() instanceof JDefinedClass) && !properties.isEmpty()) {
                super.propertyOrder(type, properties);
            }
        }

        @Override
        public void propertyField(JFieldVar field, JDefinedClass type, String key, JsonNode schema) {
            super.propertyField(field, type, key, schema);
            if (schema.has(Bean.ALWAYS)) {
                field.annotate(JsonInclude.class).param("value", JsonInclude.Include.ALWAYS);
            }
        }

        @Override
        public void propertyGetter(JMethod getter, JDefinedClass type, String key) {}

        @Override
        public void propertySetter(JMethod setter, JDefinedClass type, String key) {}
    }

    private static final class JsonbByFields extends Jsonb2Annotator {
        private final BeanSupport support;

        JsonbByFields(GenerationConfig config, BeanSupport support) {
            super(config);
            this.support = support;
        }

        @Override
        public void propertyInclusion(JDefinedClass type, JsonNode schema) {
            type.annotate(type.owner().ref("jakarta.json.bind.annotation.JsonbVisibility"))
                    .param("value", support.use("FieldsOnly", type));
        }

        @Override
        public void propertyGetter(JMethod getter, JDefinedClass type, String key) {}

        @Override
        public void propertySetter(JMethod setter, JDefinedClass type, String key) {}

        @Override
        public boolean isAdditionalPropertiesSupported() {
            return false;
        }
    }
}
