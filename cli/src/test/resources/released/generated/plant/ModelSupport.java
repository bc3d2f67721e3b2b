// Written by setpoint, for the generated classes of this package.
package plant;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Copying, checking and printing. A method that takes a field's value passes an absent one through as null. */
final class ModelSupport {
    private static final Pattern OFFSET = Pattern.compile("(Z|[+-]\\d\\d:\\d\\d)$");

    /** Makes a mapper's own defaults irrelevant: only annotated members count, and absent ones are not written. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonAutoDetect(
            fieldVisibility = Visibility.NONE,
            getterVisibility = Visibility.NONE,
            isGetterVisibility = Visibility.NONE,
            setterVisibility = Visibility.NONE,
            creatorVisibility = Visibility.NONE)
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @interface AnnotatedMembersOnly {}

    /** Marks the field of a builder that names its class, and gives the values that do. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Designator {
        String[] value();
    }

    private ModelSupport() {}

    /** Returns a deep, unmodifiable copy of any lists and maps. */
    static Object copy(Object value) {
        return deepCopy(value, leaf -> leaf);
    }

    @SuppressWarnings("unchecked")
    static <T> List<T> list(List<? extends T> values) {
        return (List<T>) copy(values);
    }

    @SuppressWarnings("unchecked")
    static <T> List<T> list(String field, List<? extends T> values) {
        return (List<T>) deepCopy(values, leaf -> element(field, leaf));
    }

    @SuppressWarnings("unchecked")
    static <T> Map<String, T> map(Map<String, ? extends T> values) {
        return (Map<String, T>) copy(values);
    }

    @SuppressWarnings("unchecked")
    static <T> Map<String, T> map(String field, Map<String, ? extends T> values) {
        return (Map<String, T>) deepCopy(values, leaf -> element(field, leaf));
    }

    /** Copies the argument of an inherited method for a field that this class has narrowed. */
    @SuppressWarnings("unchecked")
    static <T> T narrow(String field, Object value, Class<?> type) {
        return (T) deepCopy(value, leaf -> {
            Object stored = leaf instanceof Temporal && type == String.class ? text(leaf) : leaf;
            if (stored != null && !type.isInstance(stored)) {
                throw new IllegalArgumentException("`" + field + "` takes " + type.getSimpleName() + " here, not "
                        + stored.getClass().getSimpleName());
            }
            return stored;
        });
    }

    /** Adds to a builder's list. A plain {@link ArrayList} is the builder's own; any other may be shared. */
    static <T> List<T> add(List<T> values, T value) {
        List<T> own = values instanceof ArrayList ? values : new ArrayList<>(values == null ? List.of() : values);
        own.add(value);
        return own;
    }

    static <T> Map<String, T> put(Map<String, T> values, String key, T value) {
        Map<String, T> own =
                values instanceof LinkedHashMap ? values : new LinkedHashMap<>(values == null ? Map.of() : values);
        own.put(Objects.requireNonNull(key, "key"), value);
        return own;
    }

    static <A, B> List<B> each(List<A> values, Function<? super A, ? extends B> function) {
        return values == null ? null : values.stream().<B>map(function).toList();
    }

    static <A, B> Map<String, B> each(Map<String, A> values, Function<? super A, ? extends B> function) {
        if (values == null) {
            return null;
        }
        Map<String, B> results = new LinkedHashMap<>();
        values.forEach((key, value) -> results.put(key, function.apply(value)));
        return Collections.unmodifiableMap(results);
    }

    @SuppressWarnings("unchecked")
    static <T> Optional<T> as(Object value, Class<?> type) {
        return type.isInstance(value) ? Optional.of((T) value) : Optional.empty();
    }

    static <E extends Enum<E>> E constant(E[] constants, String value) {
        for (E constant : constants) {
            if (constant.toString().equals(value)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("`" + value + "` is not one of " + Arrays.toString(constants));
    }

    /** Takes each required field's name, then its value. */
    static void require(String type, @Nullable Object... fields) {
        List<String> missing = new ArrayList<>();
        for (int i = 0; i < fields.length; i += 2) {
            if (fields[i + 1] == null) {
                missing.add("`" + fields[i] + "`");
            }
        }
        if (!missing.isEmpty()) {
            throw new IllegalStateException(type + " lacks the required field" + (missing.size() > 1 ? "s " : " ")
                    + String.join(", ", missing));
        }
    }

    static void expect(String type, String field, @Nullable Object value, String... allowed) {
        if (!isAbsent(value) && !isAmong(value, allowed)) {
            throw new IllegalStateException("`" + field + "` of " + type + " must "
                    + (value instanceof List ? "hold `" : "be `") + String.join("` or `", allowed) + "`");
        }
    }

    static boolean isAbsent(@Nullable Object value) {
        return value == null || List.of().equals(value);
    }

    /** A list of designators may name the ancestors of a class too, so one of its items is enough. */
    static boolean isAmong(Object value, String... allowed) {
        return value instanceof List<?> items
                ? items.stream().anyMatch(item -> isAmong(item, allowed))
                : Arrays.asList(allowed).contains(String.valueOf(value));
    }

    static <T> void checkKeys(String field, Map<String, T> dict, Function<T, String> keyOf) {
        if (dict != null) {
            dict.forEach((key, entry) -> {
                if (!key.equals(keyOf.apply(element(field, entry)))) {
                    throw new IllegalStateException(
                            "`" + field + "` has the entry `" + keyOf.apply(entry) + "` under the key `" + key + "`");
                }
            });
        }
    }

    static void checkUndeclared(Map<String, ?> extras, String... fields) {
        for (String field : fields) {
            if (extras.containsKey(field)) {
                throw new IllegalStateException("`" + field + "` is a declared field; set it with its own method");
            }
        }
    }

    static void checkExtras(String type, Map<String, ?> extras, String... patterns) {
        for (String key : extras.keySet()) {
            if (Arrays.stream(patterns).noneMatch(pattern -> Pattern.compile(pattern).matcher(key).find())) {
                throw unknownField(type, key);
            }
        }
    }

    static IllegalArgumentException unknownField(String type, String key) {
        return new IllegalArgumentException("`" + key + "` is not a field of " + type);
    }

    /** Takes each field's name, then its value. */
    static String describe(String type, @Nullable Object... fields) {
        StringJoiner text = new StringJoiner(", ", type + "{", "}");
        for (int i = 0; i < fields.length; i += 2) {
            if (fields[i + 1] != null) {
                text.add(fields[i] + "=" + fields[i + 1]);
            }
        }
        return text.toString();
    }

    static String hidden(Object value) {
        return value == null ? null : "***";
    }

    static Map<String, ?> unlessEmpty(Map<String, ?> values) {
        return values.isEmpty() ? null : values;
    }

    static LocalDate date(String text) {
        return text == null ? null : LocalDate.parse(text, DateTimeFormatter.ISO_DATE);
    }

    static OffsetDateTime dateTime(String text) {
        if (text == null) {
            return null;
        }
        String iso = forParser(text);
        return OFFSET.matcher(iso).find() ? OffsetDateTime.parse(iso) : LocalDateTime.parse(iso).atOffset(ZoneOffset.UTC);
    }

    static OffsetTime time(String text) {
        if (text == null) {
            return null;
        }
        String iso = forParser(text);
        return OFFSET.matcher(iso).find() ? OffsetTime.parse(iso) : LocalTime.parse(iso).atOffset(ZoneOffset.UTC);
    }

    /** Returns a value as a document writes it. Unlike {@code toString}, this keeps seconds that are zero. */
    static String text(Object value) {
        if (value instanceof OffsetDateTime dateTime) {
            return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(dateTime);
        }
        if (value instanceof OffsetTime time) {
            return DateTimeFormatter.ISO_OFFSET_TIME.format(time);
        }
        return value == null ? null : value.toString();
    }

    /** RFC 3339 allows what java.time does not: a space before the time, leap seconds and fractions of any length. */
    private static String forParser(String text) {
        return text.toUpperCase(Locale.ROOT)
                .replace(' ', 'T')
                .replaceFirst("(:\\d\\d):60", "$1:59")
                .replaceFirst("(\\.\\d{9})\\d+", "$1");
    }

    private static <T> T element(String field, T value) {
        if (value == null) {
            throw new IllegalArgumentException("`" + field + "` cannot hold a null");
        }
        return value;
    }

    private static Object deepCopy(Object value, UnaryOperator<Object> leaf) {
        if (value instanceof Collection<?> items) {
            List<Object> copy = new ArrayList<>(items.size());
            items.forEach(item -> copy.add(item == null ? leaf.apply(null) : deepCopy(item, leaf)));
            return Collections.unmodifiableList(copy);
        }
        if (value instanceof Map<?, ?> entries) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            entries.forEach((key, item) -> copy.put(key, item == null ? leaf.apply(null) : deepCopy(item, leaf)));
            return Collections.unmodifiableMap(copy);
        }
        return value == null ? null : leaf.apply(value);
    }
}
