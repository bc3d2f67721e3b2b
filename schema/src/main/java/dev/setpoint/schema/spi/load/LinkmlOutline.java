package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.internal.linkml.syntax.Metamodel;
import dev.setpoint.schema.internal.linkml.syntax.SchemaFiles;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What an editor needs of a LinkML schema that may not compile: the keys that fit a place, and the definitions that a name may mean. */
public final class LinkmlOutline {
    private final List<Element> files;

    /**
     * A class, slot, enum or type.
     *
     * @param noun such as {@code a class}
     * @param name the node of its name, in its own file
     */
    public record Declared(String noun, Node name, Node body) {}

    private LinkmlOutline(List<Element> files) {
        this.files = files;
    }

    /** Whether a document has the keys of a LinkML schema. Unlike the compiler, this asks for more than one sign. */
    public static boolean recognises(Node root) {
        return SchemaCompiler.isLinkml(root)
                && ((root.get("id").isString()
                                && SchemaCompiler.looksLikeSchema(root)
                                && (root.has("name") || root.get("id").text().contains(":")))
                        || root.get("imports").items().stream()
                                .anyMatch(entry -> entry.text().startsWith("linkml:"))
                        || root.at("prefixes", "linkml").exists());
    }

    /** Reads a schema with its imports. While one of those is broken, only the schema's own definitions are known. */
    public static LinkmlOutline of(Node root, Path file, LoadOptions options) throws IOException {
        List<Element> files = new ArrayList<>(List.of(SchemaFiles.builtInTypes()));
        files.addAll(
                SchemaFiles.load(root, new SchemaCompiler(options).linkmlOptions(file), new Findings(), imported -> {})
                        .orElseGet(() -> List.of(Metamodel.parseAlone(root))));
        return new LinkmlOutline(files);
    }

    /** Returns the metamodel's keys for a mapping, and for each whether it can matter to data. */
    public static Map<String, Boolean> keysOf(Node mapping) {
        Map<String, Boolean> keys = new LinkedHashMap<>();
        Metamodel.kindOf(mapping)
                .ifPresent(kind -> Metamodel.keysOf(kind).forEach(key -> keys.put(key, Metamodel.isRead(kind, key))));
        return keys;
    }

    public static boolean takesFlag(Node value) {
        return Metamodel.kindOf(value.parent())
                .filter(kind -> Metamodel.isFlag(kind, value.name()))
                .isPresent();
    }

    /** Returns the definitions that a value may name. */
    public List<Declared> namedBy(Node value) {
        Node member = value.parent().isList() ? value.parent() : value;
        Metaclass owner = Metamodel.kindOf(member.parent()).orElse(null);
        if (owner == null || !member.parent().isMapping()) {
            return List.of();
        }
        return declared(
                switch (member.name().replace(' ', '_')) {
                    case "range", "default_range" -> all(Key.TYPES, Key.ENUMS, Key.CLASSES);
                    case "is_a", "mixins", "apply_to", "disjoint_with", "union_of" -> ofKind(owner);
                    case "slots" -> owner == Metaclass.CLASS ? all(Key.SLOT_DEFINITIONS) : List.<Element>of();
                    case "inverse", "subproperty_of", "slot_group" -> all(Key.SLOT_DEFINITIONS);
                    case "unique_key_slots", "defining_slots" -> slotsAround(member);
                    case "domain", "domain_of" -> all(Key.CLASSES);
                    case "typeof" -> all(Key.TYPES);
                    case "inherits" -> all(Key.ENUMS);
                    default -> List.<Element>of();
                });
    }

    /** Returns the definitions that the keys of a mapping may name. */
    public List<Declared> namedByKeysOf(Node mapping) {
        boolean ofSlots = mapping.name().equals(Key.SLOT_USAGE.toString())
                || mapping.name().equals(Key.SLOT_CONDITIONS.toString());
        return ofSlots ? declared(slotsAround(mapping)) : List.of();
    }

    private List<Element> ofKind(Metaclass kind) {
        return switch (kind) {
            case CLASS, CLASS_EXPRESSION -> all(Key.CLASSES);
            case SLOT -> all(Key.SLOT_DEFINITIONS);
            case ENUM -> all(Key.ENUMS);
            case TYPE -> all(Key.TYPES);
            default -> List.of();
        };
    }

    /** Returns the own and inherited slots of the class that a node lies in. */
    private List<Element> slotsAround(Node node) {
        Node body = node;
        while (body.exists() && Metamodel.kindOf(body).orElse(null) != Metaclass.CLASS) {
            body = body.parent();
        }
        Map<String, Element> classes = byName(all(Key.CLASSES));
        Map<String, Element> slots = byName(all(Key.SLOT_DEFINITIONS));
        Map<String, Element> found = new LinkedHashMap<>();
        Deque<String> pending = new ArrayDeque<>(List.of(body.name()));
        while (!pending.isEmpty()) {
            Element owner = classes.remove(pending.remove());
            if (owner != null) {
                Stream.concat(
                                owner.children(Key.ATTRIBUTES).stream(),
                                owner.texts(Key.SLOTS).stream().map(slots::get).filter(Objects::nonNull))
                        .forEach(slot -> found.putIfAbsent(slot.name(), slot));
                pending.addAll(owner.texts(Key.IS_A));
                pending.addAll(owner.texts(Key.MIXINS));
            }
        }
        return List.copyOf(found.values());
    }

    private List<Element> all(Key... sections) {
        return files.stream()
                .flatMap(file -> Stream.of(sections).flatMap(section -> file.children(section).stream()))
                .toList();
    }

    /** A later definition replaces an earlier one, as it does for the compiler. */
    private static Map<String, Element> byName(List<Element> elements) {
        Map<String, Element> byName = new LinkedHashMap<>();
        elements.forEach(element -> byName.put(element.name(), element));
        return byName;
    }

    private static List<Declared> declared(List<Element> elements) {
        return byName(elements).values().stream()
                .map(element -> new Declared(
                        element.kind().noun(),
                        Objects.requireNonNull(element.place().node()),
                        element.body()))
                .toList();
    }
}
