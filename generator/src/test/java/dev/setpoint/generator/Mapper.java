package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.setpoint.schema.Document;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The mappers that users have, as they come. The classes under {@code src/test/resources/usage} call this too. */
public enum Mapper {
    JSON_2(new com.fasterxml.jackson.databind.ObjectMapper()),
    JSON_3(new tools.jackson.databind.ObjectMapper()),
    YAML_2(new com.fasterxml.jackson.dataformat.yaml.YAMLMapper()),
    YAML_3(new tools.jackson.dataformat.yaml.YAMLMapper());

    private final Object mapper;

    Mapper(Object mapper) {
        this.mapper = mapper;
    }

    public <T> T read(String text, Class<T> type) throws JsonProcessingException {
        return mapper instanceof tools.jackson.databind.ObjectMapper three
                ? three.readValue(text, type)
                : ((com.fasterxml.jackson.databind.ObjectMapper) mapper).readValue(text, type);
    }

    public String write(Object value) throws JsonProcessingException {
        return mapper instanceof tools.jackson.databind.ObjectMapper three
                ? three.writeValueAsString(value)
                : ((com.fasterxml.jackson.databind.ObjectMapper) mapper).writeValueAsString(value);
    }

    /** Asserts that every mapper, and our own reader, reads an equal object and writes the same data back. */
    public static <T> T roundTrip(Class<T> type, String json) throws JsonProcessingException {
        return rewrite(type, json, json);
    }

    /** Like {@link #roundTrip}, for data that comes back in another form. Single quotes stand for double ones. */
    public static <T> T rewrite(Class<T> type, String json, String expected) throws JsonProcessingException {
        String text = json.replace('\'', '"');
        T bound = Document.of(text, "in.json").bind(type).orElseThrow();
        Object wanted = data(expected.replace('\'', '"'));
        assertThat(data(bound)).isEqualTo(wanted);
        for (Mapper mapper : values()) {
            T read = mapper.read(text, type);
            assertThat(data(mapper.write(read))).as("%s", mapper).isEqualTo(wanted);
            assertThat(mapper.read(mapper.write(read), type))
                    .as("%s", mapper)
                    .isEqualTo(read)
                    .hasSameHashCodeAs(read);
        }
        return bound;
    }

    /** Returns YAML, JSON or a model object as plain data in which numbers compare by value. */
    static Object data(Object source) {
        Document document =
                source instanceof String text ? Document.of(text, "data") : Document.ofModel(source, "data");
        return byValue(document.bind(Object.class).orElseThrow());
    }

    static Object byValue(Object data) {
        if (data instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new TreeMap<>();
            map.forEach((key, value) -> copy.put(key, byValue(value)));
            return copy;
        }
        if (data instanceof List<?> list) {
            return list.stream().map(Mapper::byValue).toList();
        }
        return data instanceof Number number ? new BigDecimal(number.toString()).stripTrailingZeros() : data;
    }
}
