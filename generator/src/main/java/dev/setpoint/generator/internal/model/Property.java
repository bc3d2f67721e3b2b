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
    private Members members = new Members("", "", "");

    /** Whether the key has to be written. */
    public enum Presence {
        OPTIONAL,
        REQUIRED,
        /** The key is required, and null is one of its values. */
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
        return schema.hasNonNull("default") ? Optional.of(schema.get("default")) : Optional.empty();
    }
}
