package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the methods that read a LinkML dict in all its forms, and write it in the shortest that suits every entry. */
final class DictSource {
    private final SourceFile out;
    private final TypeText types;
    private final Property slot;
    private final Dict dict;
    private final ClassDef entry;

    private DictSource(SourceFile out, Property slot, Dict dict) {
        this.out = out;
        this.slot = slot;
        this.dict = dict;
        types = new TypeText(out);
        entry = dict.element();
    }

    static Optional<DictSource> of(SourceFile out, Property slot) {
        return slot.type() instanceof Dict dict ? Optional.of(new DictSource(out, slot, dict)) : Optional.empty();
    }

    /** Returns an expression for the key under which an entry belongs. */
    static String keyOf(SourceFile out, Dict dict, String entry) {
        Property key = dict.element().slot(dict.key()).orElseThrow();
        String suffix = key.type().isParsed() && dict.element().isConcrete() ? TypeText.storedSuffix(key.type()) : "";
        String value = entry + "." + Getters.nameOf(key) + suffix + "()";
        return key.type() == Scalar.STRING || suffix.equals("Text") ? value : out.support() + ".text(" + value + ")";
    }

    void reader() {
        Optional<Property> value = valueSlot();
        String entries;
        if (!entry.isExact() || value.filter(it -> it.type().admitsObject()).isPresent()) {
            entries = out.name(Object.class);
        } else {
            // Read through the builder, an entry keeps its numbers exact and its errors their position.
            entries = value.isPresent() ? out.reader() + ".Entry<" + types.builder(entry) + ">" : types.builder(entry);
        }
        out.gap();
        SlotAnnotations.forReading(out, slot);
        out.open("private void %s(%s entries)", SlotAnnotations.readerOf(slot), mapOf(out.nullable(entries)));
        out.list(
                "this.%s = %s.dict(".formatted(slot.members().variable(), out.reader()),
                List.of(
                        "entries",
                        out.name(entry) + ".class",
                        JavaLiterals.string(dict.key()),
                        keyParser(),
                        value.map(it -> JavaLiterals.string(it.key())).orElse("null")),
                ");");
        NullKeys.note(out, slot, "entries == null");
        out.close();
    }

    void writer() {
        String object = out.name(Object.class);
        String variable = slot.members().variable();
        out.gap();
        SlotAnnotations.forWriting(out, slot);
        out.open(
                "private %s write%s()",
                mapOf(object), JavaNames.capitalize(slot.members().name()));
        Optional<Property> simple = valueSlot().filter(this::isAllThereIs);
        if (simple.isPresent()) {
            out.line(
                    "return %s.each(%s, %s::%s);",
                    out.support(), variable, out.name(entry), Getters.nameOf(simple.get()));
        } else {
            out.open("return %s.each(this.%s, entry -> new %s()", out.support(), variable, object);
            out.line("@" + out.jackson("JsonUnwrapped"));
            out.line("@%s(%s)", out.jackson("JsonIgnoreProperties"), JavaLiterals.string(dict.key()));
            out.line("public final %s withoutKey = entry;", out.name(entry)).close(");");
        }
        out.close();
    }

    /** Writes the statement of {@code build()} that keeps an entry from being filed under another's key. */
    void check() {
        entry.slot(dict.key())
                .filter(key -> key.type() == Scalar.STRING)
                .ifPresent(key -> out.line(
                        "%s.checkKeys(%s, %s, %s::%s);",
                        out.support(),
                        JavaLiterals.string(slot.key()),
                        slot.members().variable(),
                        out.name(entry),
                        Getters.nameOf(key)));
    }

    /** A key is text, whatever the type of the slot that it supplies. */
    private String keyParser() {
        JavaType type = entry.slot(dict.key()).orElseThrow().type();
        if (Scalar.isNumber(type)) {
            return out.name(BigDecimal.class) + "::new";
        }
        return type == Scalar.BOOLEAN ? out.name(Boolean.class) + "::valueOf" : "key -> key";
    }

    private Optional<Property> valueSlot() {
        return Optional.ofNullable(dict.valueSlot()).flatMap(entry::slot);
    }

    /** Whether every entry is its key and this one value, which a mapper also reads back exactly on its own. */
    private boolean isAllThereIs(Property value) {
        JavaType type = value.type();
        boolean exact = type == Scalar.STRING
                || (type instanceof EnumDef && !type.isParsed())
                || TypeText.primitive(type).isPresent();
        return exact && value.isRequired() && entry.isExact() && entry.slots().size() == 2;
    }

    private String mapOf(String values) {
        return out.nullable("%s<%s, %s>".formatted(out.name(Map.class), out.name(String.class), values));
    }
}
