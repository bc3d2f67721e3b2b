package dev.setpoint.beans;

import dev.setpoint.beans.internal.code.BeanSettings;
import dev.setpoint.beans.internal.code.BeanWriter;
import dev.setpoint.generator.Style;
import dev.setpoint.generator.spi.style.SourceSchema;
import dev.setpoint.generator.spi.style.StyleWriter;
import dev.setpoint.schema.spi.report.Findings;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The style of mutable JavaBeans, which jsonschema2pojo writes from the schema that Setpoint has compiled.
 *
 * <pre>{@code
 * Generator.builder()
 *         .schemas(Path.of("src/main/linkml"))
 *         .packageName("com.example.fleet")
 *         .classes(Path.of("build/generated"))
 *         .style(Beans.builder().annotations(JsonLibrary.GSON).beanValidation(true).build())
 *         .build()
 *         .generate();
 * }</pre>
 */
public final class Beans {
    private Beans() {}

    public static Builder builder() {
        return new Builder();
    }

    /** Sets the options of the style. */
    public static final class Builder {
        private final Map<String, String> settings = new TreeMap<>();
        private ClassLoader classLoader = Beans.class.getClassLoader();

        private Builder() {}

        /** Chooses the JSON library. The default is Jackson. */
        public Builder annotations(JsonLibrary library) {
            return setting("annotationStyle", library.toString());
        }

        /** Adds the constraints of Jakarta Bean Validation. */
        public Builder beanValidation(boolean wanted) {
            return setting("includeJsr303Annotations", String.valueOf(wanted));
        }

        /**
         * Passes on one of jsonschema2pojo's own settings, by the name that its Maven plugin has for it. A list is written
         * {@code a,b}, and a map {@code key=value,key=value}.
         */
        public Builder setting(String name, String value) {
            settings.put(name, value);
            return this;
        }

        /** Sets where a custom annotator and other named classes are looked for. The default is the loader of this class. */
        public Builder classLoader(ClassLoader loader) {
            classLoader = loader;
            return this;
        }

        /** Throws {@link IllegalArgumentException} for a setting that jsonschema2pojo does not have, or a value that it cannot take. */
        public Style build() {
            return new BeanStyle(new BeanSettings(settings, classLoader));
        }
    }

    private record BeanStyle(BeanSettings settings) implements Style, StyleWriter {
        @Override
        public Classes write(List<SourceSchema> schemas, boolean forValidators, Findings findings) {
            return BeanWriter.write(settings, schemas, forValidators, findings);
        }
    }
}
