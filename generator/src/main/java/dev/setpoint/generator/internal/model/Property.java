package dev.setpoint.generator.internal.model;

import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A property of one class. A subclass has its own copy, which may be narrower. */
public final class Property {
    /** The key of the slot that holds the undeclared keys. No property has it, since Jackson cannot name one so. */
    public static final String EXTRAS = "";

    private final String key;
    private final JsonNode schema;
    private final Presence presence;
    private final List<String> allowed;
    private final JavaType ownType;
    private JavaType type;
    private String chosenName = "";
    private boolean nullHidesDefault;
    private boolean tolerant;
    private Members members = new Members("", "", "");

    /** Whether the key has to be written, and whether its value may be null. */
    public enum Presence {
        OPTIONAL,
        OPTIONAL_OR_NULL,
        REQUIRED,
        /** A builder needs a value, or to be told that it is null. */
        REQUIRED_OR_NULL,
        /** The key is always written, and is null unless it has a value. */
        REQUIRED_KEY
    }

    /**
     * The Java names of a slot.
     *
     * @param name of the builder's method, and capitalised, of the getter
     * @param variable of the field and of parameters
     * @param adder of the builder's method for one more element; empty if there is none
     */
    public record Members(String name, String variable, String adder) {}

    /**
     * Makes a slot.
     *
     * @param allowed the values that tell this class from others, or for {@link #EXTRAS}, patterns of the keys; empty
     *     if there is no such limit
     */
    public Property(String key, JsonNode schema, JavaType type, Presence presence, List<String> allowed) {
        this.key = key;
        this.schema = schema;
        this.type = type;
        this.ownType = type;
        this.presence = presence;
        this.allowed = List.copyOf(allowed);
    }

    /** Returns the same slot for a subclass. */
    public Property copy() {
        Property copy = new Property(key, schema, type, presence, allowed);
        copy.chosenName = chosenName;
        copy.nullHidesDefault = nullHidesDefault;
        return copy;
    }

    public String key() {
        return key;
    }

    public boolean isExtras() {
        return key.equals(EXTRAS);
    }

    /** Returns what the slot is called in messages. */
    public String label() {
        return isExtras() ? members.name() : key;
    }

    public JsonNode schema() {
        return schema;
    }

    public Presence presence() {
        return presence;
    }

    public boolean isRequired() {
        return presence == Presence.REQUIRED;
    }

    /** Whether the schema asks for the key, if only with a null. */
    public boolean needsKey() {
        return presence != Presence.OPTIONAL && presence != Presence.OPTIONAL_OR_NULL;
    }

    public boolean admitsNull() {
        return presence != Presence.OPTIONAL && presence != Presence.REQUIRED;
    }

    /** Whether the key may be absent or null, so that an object has to note which it is. */
    public boolean notesNull() {
        return admitsNull() && presence != Presence.REQUIRED_KEY;
    }

    /** Whether the getter gives the default only for an absent key, and not for a null. */
    public boolean nullHidesDefault() {
        return nullHidesDefault && admitsNull();
    }

    public void letNullHideDefault() {
        nullHidesDefault = true;
    }

    /** Whether it takes other values than the {@linkplain #allowed() allowed} ones after all. */
    public boolean isTolerant() {
        return tolerant;
    }

    public void tolerate() {
        tolerant = true;
    }

    /** Returns the Java name that the user has asked for; empty if there is none. */
    public String chosenName() {
        return chosenName;
    }

    public void chooseName(String name) {
        chosenName = name;
    }

    /** Returns the type of the class's own data. {@link #type()} may be wider, for the sake of a parent or subclass. */
    public JavaType ownType() {
        return ownType;
    }

    public List<String> allowed() {
        return allowed;
    }

    public JavaType type() {
        return type;
    }

    public void retype(JavaType type) {
        this.type = type;
    }

    public Members members() {
        return members;
    }

    public void name(Members members) {
        this.members = members;
    }

    public String description() {
        return schema.path("description").asString("");
    }

    public boolean isDeprecated() {
        return schema.path("deprecated").asBoolean(false);
    }

    public boolean isSensitive() {
        return schema.path("x-linkml-sensitive").asBoolean(false)
                || schema.path("writeOnly").asBoolean(false)
                || schema.path("format").asString("").equals("password");
    }

    public Optional<JsonNode> defaultValue() {
        boolean neverAbsent = presence == Presence.REQUIRED_KEY && nullHidesDefault;
        return schema.hasNonNull("default") && !neverAbsent ? Optional.of(schema.get("default")) : Optional.empty();
    }
}
