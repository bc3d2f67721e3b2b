package dev.setpoint.beans.internal.code;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.write.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jsonschema2pojo.AnnotationStyle;
import org.jsonschema2pojo.Annotator;
import org.jsonschema2pojo.DefaultGenerationConfig;
import org.jsonschema2pojo.GenerationConfig;
import org.jsonschema2pojo.rules.RuleFactory;
import org.jspecify.annotations.Nullable;

/** jsonschema2pojo's settings, read from text. Each getter of its configuration is one, so none needs listing here. */
public final class BeanSettings {
    /** What to read and where to write is the generator's own business. */
    private static final Set<String> OURS =
            Set.of("source", "sourceType", "targetDirectory", "targetPackage", "fileFilter");

    private static final Map<String, Method> GETTERS = new TreeMap<>();

    static {
        for (Method getter : GenerationConfig.class.getMethods()) {
            GETTERS.put(nameOf(getter), getter);
        }
    }

    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, String> written;
    private final ClassLoader classLoader;

    public BeanSettings(Map<String, String> settings, ClassLoader classLoader) {
        this.classLoader = classLoader;
        written = new TreeMap<>(settings);
        values.put("useJakartaValidation", true);
        values.put("targetVersion", "17");
        settings.forEach((name, text) -> values.put(name, parse(name, text.strip())));

        // A Date is written back as a number and a Pattern has Java's syntax, so both are text unless they are asked
        // for.
        GenerationConfig asked = config();
        Map<String, String> formats = new HashMap<>(Map.of("regex", String.class.getName()));
        if (asked.getDateTimeType() == null
                && !asked.isUseJodaDates()
                && !asked.isFormatDateTimes()
                && asked.getCustomDateTimePattern() == null) {
            formats.put("date-time", String.class.getName());
        }
        formats.putAll(asked.getFormatTypeMapping());
        values.put("formatTypeMapping", formats);
    }

    GenerationConfig config() {
        return configOf(values);
    }

    /** The stock rules for constraints take a pattern for a whole match and skip decimals, so {@link BeanConstraints} stands in. */
    GenerationConfig configForRules(Set<String> secretFields) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put("includeJsr303Annotations", false);
        secretFields.addAll(Arrays.asList(config().getToStringExcludes()));
        changed.put("toStringExcludes", secretFields.toArray(String[]::new));
        return configOf(changed);
    }

    ClassLoader classLoader() {
        return classLoader;
    }

    /** Includes a digest of each custom class, since a change to one outdates the beans. */
    @Override
    public String toString() {
        Map<String, String> described = new TreeMap<>(written);
        values.forEach((name, value) -> {
            if (value instanceof Class<?> custom) {
                described.put(name, custom.getName() + " " + digestOf(custom));
            }
        });
        return described.toString();
    }

    private static GenerationConfig configOf(Map<String, Object> values) {
        GenerationConfig defaults = new DefaultGenerationConfig();
        return (GenerationConfig) Proxy.newProxyInstance(
                GenerationConfig.class.getClassLoader(),
                new Class<?>[] {GenerationConfig.class},
                (proxy, method, arguments) -> values.containsKey(nameOf(method))
                        ? values.get(nameOf(method))
                        : method.invoke(defaults, arguments));
    }

    private Object parse(String name, String text) {
        Method getter = GETTERS.get(name);
        if (getter == null || OURS.contains(name)) {
            throw new IllegalArgumentException(
                    Words.quote(name) + " is no setting of jsonschema2pojo that can be passed on; "
                            + (getter != null || name.matches("source.*|outputDirectory|includes|excludes")
                                    ? "Setpoint's own options say what is read and where the classes go"
                                    : Spelling.closest(name, GETTERS.keySet())
                                            .map(near -> "the closest is " + Words.quote(near))
                                            .orElse("remove it")));
        }
        Object value = convert(getter.getReturnType(), name, text);
        if (value == null) {
            throw new IllegalArgumentException(Words.quote(text) + " is no value of the setting " + Words.quote(name));
        }
        return value;
    }

    private @Nullable Object convert(Class<?> type, String name, String text) {
        String[] items = text.isEmpty() ? new String[0] : text.split("\\s*,\\s*");
        if (type == boolean.class) {
            return text.matches("true|false") ? Boolean.valueOf(text) : null;
        } else if (type.isEnum()) {
            String constant = type == AnnotationStyle.class && text.equalsIgnoreCase("jsonb")
                    ? "JSONB2"
                    : text.toUpperCase(Locale.ROOT);
            return Arrays.stream(type.getEnumConstants())
                    .filter(each -> each.toString().equals(constant))
                    .findFirst()
                    .orElse(null);
        } else if (type == Class.class) {
            return load(text, name.equals("customAnnotator") ? Annotator.class : RuleFactory.class);
        } else if (type == Map.class) {
            Map<String, String> map = new HashMap<>();
            Arrays.stream(items)
                    .map(item -> item.split("\\s*=\\s*", 2))
                    .filter(pair -> pair.length == 2)
                    .forEach(pair -> map.put(pair[0], pair[1]));
            return map.size() == items.length ? map : null;
        }
        return type == String[].class ? items : type == char[].class ? text.toCharArray() : text;
    }

    private Class<?> load(String name, Class<?> kind) {
        try {
            return Class.forName(name, false, classLoader).asSubclass(kind);
        } catch (ClassNotFoundException | ClassCastException | LinkageError e) {
            throw new IllegalArgumentException(
                    "found no " + kind.getSimpleName() + " called " + Words.quote(name)
                            + "; add its jar to the plugin's dependencies",
                    e);
        }
    }

    private static String digestOf(Class<?> type) {
        try (InputStream code = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return code == null ? "" : Digests.of(code.readAllBytes());
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static String nameOf(Method getter) {
        String name = getter.getName().replaceFirst("^(is|get)", "");
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
