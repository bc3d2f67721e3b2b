package dev.setpoint.validator.spi.kubernetes;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The shape of a Kubernetes value, read from fabric8's model classes as far as a document leads into them. */
public final class KubernetesType {
    private static final ClassValue<Map<String, KubernetesType>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, KubernetesType> computeValue(Class<?> model) {
            Map<String, KubernetesType> fields = new TreeMap<>();
            for (Field field : model.getDeclaredFields()) {
                JsonProperty property = field.getAnnotation(JsonProperty.class);
                if (property != null) {
                    fields.put(property.value(), of(field.getGenericType()));
                }
            }
            return Collections.unmodifiableMap(fields);
        }
    };

    /** What a value of the type is written as. */
    public enum Sort {
        OBJECT,
        LIST,
        MAP,
        STRING,
        INT32,
        INT64,
        BOOLEAN,
        QUANTITY,
        INT_OR_STRING,
        /** Any value: the model leaves it open, or we have no model of it. */
        OPEN
    }

    private final Sort sort;
    private final String name;
    private final Type model;

    private KubernetesType(Sort sort, String name, Type model) {
        this.sort = sort;
        this.name = name;
        this.model = model;
    }

    /** Returns the type of a fabric8 class, or of one of its fields. */
    public static KubernetesType of(Type model) {
        if (model instanceof ParameterizedType container) {
            Type[] arguments = container.getActualTypeArguments();
            Sort sort = container.getRawType().equals(List.class) ? Sort.LIST : Sort.MAP;
            return new KubernetesType(sort, "", arguments[arguments.length - 1]);
        }
        String name = ((Class<?>) model).getSimpleName();
        Sort sort = switch (name) {
            case "String", "MicroTime", "Duration" -> Sort.STRING;
            case "Integer" -> Sort.INT32;
            case "Long" -> Sort.INT64;
            case "Boolean" -> Sort.BOOLEAN;
            case "Quantity" -> Sort.QUANTITY;
            case "IntOrString" -> Sort.INT_OR_STRING;
            case "Object", "FieldsV1" -> Sort.OPEN;
            default -> Sort.OBJECT;
        };
        return new KubernetesType(sort, name, model);
    }

    /** Returns the type of something that we have no model of. Only its {@code metadata} is known. */
    static KubernetesType open(String name) {
        return new KubernetesType(Sort.OPEN, name, Object.class);
    }

    public Sort sort() {
        return sort;
    }

    /** Returns Kubernetes' name for the type, such as {@code PodSpec}. A list and a map have none. */
    public String name() {
        return name;
    }

    /** Returns the names of an object's fields, in alphabetical order. */
    public Set<String> fieldNames() {
        return fields().keySet();
    }

    /** Returns the type of an object's field. An open type has every field. */
    public Optional<KubernetesType> field(String field) {
        if (sort != Sort.OPEN) {
            return Optional.ofNullable(fields().get(field));
        }
        if (field.equals("metadata") && ObjectKind.named(name).isPresent()) {
            return Optional.of(of(ObjectMeta.class));
        }
        return Optional.of(open(name + "." + field));
    }

    /**
     * Follows fields that the type is known to have.
     *
     * @throws IllegalArgumentException if it lacks one
     */
    public KubernetesType at(String... path) {
        KubernetesType type = this;
        for (String field : path) {
            type = type.field(field).orElseThrow(() -> new IllegalArgumentException("no field " + field));
        }
        return type;
    }

    /** Returns the type of a list's items or of a map's values, and any other type itself. */
    public KubernetesType element() {
        return sort == Sort.LIST || sort == Sort.MAP ? of(model) : this;
    }

    private Map<String, KubernetesType> fields() {
        return sort == Sort.OBJECT ? FIELDS.get((Class<?>) model) : Map.of();
    }
}
