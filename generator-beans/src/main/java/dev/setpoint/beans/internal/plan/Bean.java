package dev.setpoint.beans.internal.plan;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.setpoint.generator.spi.style.SourceSchema.Home;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One Java type in the making. The passes of the plan fill in its fields, and the code is written from them. */
public final class Bean {
    /** In the schema of a value: the {@link #id} of its type. */
    public static final String REFERENCE = "x-setpoint-bean";
    /** In the schema of a map: the schema of its values. */
    public static final String MAP_VALUES = "x-setpoint-values";
    /** In the schema of a property: whether it must be there and cannot be null. */
    public static final String NOT_NULL = "x-setpoint-not-null";
    /** In the schema of a property: whether it must be there, even as null. */
    public static final String ALWAYS = "x-setpoint-always";
    /** In the schema of a property: whether {@code toString} leaves it out. */
    public static final String SECRET = "x-setpoint-secret";

    /** In the schema of a property: its default, which the getter gives and the field never holds. */
    public static final String DEFAULT = "x-setpoint-default";
    /** In the schema of an integer: how many bits it needs. */
    public static final String BITS = "x-setpoint-bits";
    /** In the schema of a string: the patterns of all the schemas that apply to it. */
    public static final String PATTERNS = "x-setpoint-patterns";

    public enum Sort {
        /** Its schema has {@code properties}. */
        CLASS,
        /** Its schema has {@code enum}. */
        ENUM,
        /** Holds one of several kinds of value. Its schema has a member for each, named by the JSON type. */
        UNION,
        /** A document that is a list or a map. Its schema is that of the collection. */
        COLLECTION
    }

    public final int id;
    public final Sort sort;
    public final Home home;
    public final Place place;
    public final ObjectNode schema = JsonNodeFactory.instance.objectNode();

    /** The name that the schema suggests, which is empty for a union that is named after its branches. */
    final String wantedName;
    /** Whether jsonschema2pojo on its own would write this type too, which gives it first pick of a name. */
    final boolean isStock;

    public String packageName;
    public String name = "";
    /** The class that this enum lies in. As in jsonschema2pojo, that is the first to have it as the type of a property. */
    public @Nullable Bean container;

    public @Nullable Bean parent;
    public final List<Bean> children = new ArrayList<>();
    /** Whether no document holds an instance of this class itself. */
    public boolean isAbstract;
    /** Whether it stands for subclasses that nothing tells apart, whose fields it must then keep as extra keys. */
    boolean standsForSubclasses;

    /** The key whose value chooses among subclasses, or nothing. */
    public String designator = "";

    public final List<String> designatorValues = new ArrayList<>();

    /** The inherited properties on which this class puts further constraints. */
    public final Map<String, ObjectNode> refined = new LinkedHashMap<>();
    /** The properties that this class leaves to its subclasses, since they give them different types. */
    public final List<String> leftToSubclasses = new ArrayList<>();

    Bean(int id, Sort sort, Home home, Place place, String wantedName, boolean isStock) {
        this.id = id;
        this.sort = sort;
        this.home = home;
        this.place = place;
        this.wantedName = wantedName;
        this.isStock = isStock;
        packageName = home.packageName();
    }

    public ObjectNode properties() {
        return schema.withObjectProperty("properties");
    }

    /** Returns this class and all below it, parents first. */
    public Stream<Bean> family() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Bean::family));
    }

    /** Returns the classes above this one, the nearest first. */
    public Stream<Bean> ancestors() {
        return parent == null ? Stream.empty() : Stream.concat(Stream.of(parent), parent.ancestors());
    }

    public boolean choosesSubclass() {
        return !designator.isEmpty() && !children.isEmpty();
    }

    public String qualifiedName() {
        return packageName + "." + name;
    }

    ObjectNode reference() {
        return schema.objectNode().put(REFERENCE, id);
    }
}
