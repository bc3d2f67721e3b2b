package dev.setpoint.generator.internal.docs;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.internal.model.UnionDef;
import dev.setpoint.generator.spi.text.Markdown;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Names types in the words of a schema, with links from one page to the others. */
final class Links {
    static final String INDEX = "index.md";

    private final Map<Definition, String> paths;
    private final String folder;

    Links(Map<Definition, String> paths, String page) {
        this.paths = paths;
        folder = folderOf(page);
    }

    /** Lays the pages out in the folders of their schemas. A union of scalars is spelt out in place, and gets none. */
    static Map<Definition, String> paths(List<Definition> definitions) {
        Map<Definition, String> paths = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>(Set.of("index"));
        for (Definition type : definitions) {
            if (!isSpeltOut(type)) {
                String folder = type.origin().isInSources() ? type.origin().folder() : "";
                String name = JavaNames.firstFree(
                        folder + type.simpleName(), "-", it -> taken.add(it.toLowerCase(Locale.ROOT)));
                paths.put(type, name + ".md");
            }
        }
        return paths;
    }

    static String word(Scalar type) {
        return switch (type) {
            case ANY -> "any";
            case STRING -> "string";
            case BOOLEAN -> "boolean";
            case INT, LONG, BIG_INTEGER -> "integer";
            case DOUBLE, DECIMAL -> "number";
            case DATE -> "date";
            case DATE_TIME -> "datetime";
            case TIME -> "time";
            case DURATION -> "duration";
            case UUID -> "uuid";
            case URI -> "uri";
            case BYTES -> "base64";
        };
    }

    /** Pages describe data, so a slot that is {@code Object} only for the sake of Java shows its own type. */
    static JavaType shownType(Property slot) {
        return slot.type().leaf() == Scalar.ANY ? slot.ownType() : slot.type();
    }

    boolean hasPage(Definition type) {
        return paths.containsKey(type);
    }

    String index() {
        return link("index", INDEX);
    }

    String typeOf(Property slot) {
        JavaType type = shownType(slot);
        return type(slot.isExtras() ? ((Container) type).element() : type);
    }

    String type(JavaType type) {
        if (type instanceof Scalar scalar) {
            return word(scalar);
        }
        if (type instanceof Dict dict) {
            return type(dict.element()) + " by " + Markdown.code(dict.key());
        }
        if (type instanceof Container container) {
            return (type.admitsObject() ? "map of " : "list of ") + type(container.element());
        }
        if (type instanceof JavaType.Foreign foreign) {
            return Markdown.code(foreign.name());
        }
        Definition definition = (Definition) type;
        if (definition instanceof UnionDef union && isSpeltOut(union)) {
            return union.alternatives().stream().map(this::type).collect(Collectors.joining(" or "));
        }
        String name = Markdown.text(definition.simpleName());
        String path = paths.get(definition);
        return path == null ? name : link(name, path);
    }

    String link(String text, String path) {
        String up = "../".repeat((int) folder.chars().filter(c -> c == '/').count());
        String target = path.startsWith(folder) ? path.substring(folder.length()) : up + path;
        return "[" + text + "]("
                + target.replace("%", "%25")
                        .replace(" ", "%20")
                        .replace("(", "%28")
                        .replace(")", "%29") + ")";
    }

    private static boolean isSpeltOut(Definition type) {
        return type instanceof UnionDef union
                && union.declaration().anonymous()
                && !union.isWrapper()
                && union.alternatives().stream().allMatch(Scalar.class::isInstance);
    }

    static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
