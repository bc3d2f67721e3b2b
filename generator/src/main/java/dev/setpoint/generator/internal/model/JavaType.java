package dev.setpoint.generator.internal.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The type of a slot, or of a part of one. */
public sealed interface JavaType permits JavaType.Scalar, JavaType.Container, JavaType.Foreign, Definition {

    /** Returns the type of what is innermost, below all lists and maps. */
    default JavaType leaf() {
        return this;
    }

    /** Returns the same lists and maps around another innermost type. */
    default JavaType withLeaf(JavaType leaf) {
        return leaf;
    }

    /** Returns the type of the field that holds a value. What a getter has to parse is kept as it was written. */
    default JavaType stored() {
        return this;
    }

    /** Whether a getter makes the value from what is stored. */
    default boolean isParsed() {
        return !leaf().stored().equals(leaf());
    }

    /** Whether a getter of this type may override one of the other, given wildcards on the other. */
    default boolean isSubtypeOf(JavaType other) {
        return other == Scalar.ANY || equals(other);
    }

    /** Whether data of this type can be a JSON object. */
    boolean admitsObject();

    /** A type of the JDK. */
    enum Scalar implements JavaType {
        ANY("java.lang.Object"),
        STRING("java.lang.String"),
        BOOLEAN("java.lang.Boolean"),
        INT("java.lang.Integer"),
        LONG("java.lang.Long"),
        BIG_INTEGER("java.math.BigInteger"),
        DOUBLE("java.lang.Double"),
        DECIMAL("java.math.BigDecimal"),
        DATE("java.time.LocalDate", "date"),
        DATE_TIME("java.time.OffsetDateTime", "dateTime"),
        TIME("java.time.OffsetTime", "time"),
        DURATION("java.time.Duration", "duration"),
        UUID("java.util.UUID", "uuid"),
        URI("java.net.URI", "uri"),
        BYTES("byte[]", "bytes");

        private final String className;
        private final String parser;

        Scalar(String className) {
            this(className, "");
        }

        Scalar(String className, String parser) {
            this.className = className;
            this.parser = parser;
        }

        public String className() {
            return className;
        }

        /** Returns the method of the support class that makes a value from its text; empty if none is needed. */
        public String parser() {
            return parser;
        }

        @Override
        public JavaType stored() {
            return parser.isEmpty() ? this : STRING;
        }

        public static boolean isNumber(JavaType type) {
            return type == INT || type == LONG || type == BIG_INTEGER || type == DOUBLE || type == DECIMAL;
        }

        @Override
        public boolean admitsObject() {
            return this == ANY;
        }
    }

    /** A list, or a map with text keys. */
    sealed interface Container extends JavaType {
        JavaType element();

        /** Whether an element may be null. */
        boolean nullable();

        @Override
        default JavaType leaf() {
            return element().leaf();
        }

        @Override
        default JavaType stored() {
            return isParsed() ? withLeaf(leaf().stored()) : this;
        }

        /** Returns a plain list or map, as this one is, of another element. */
        default Container of(JavaType element) {
            return admitsObject() ? new MapOf(element, nullable()) : new ListOf(element, nullable());
        }

        @Override
        default JavaType withLeaf(JavaType leaf) {
            return of(element().withLeaf(leaf));
        }

        @Override
        default boolean isSubtypeOf(JavaType other) {
            return other == Scalar.ANY
                    || (other instanceof Container that
                            && admitsObject() == that.admitsObject()
                            && element().isSubtypeOf(that.element()));
        }

        @Override
        default boolean admitsObject() {
            return !(this instanceof ListOf);
        }
    }

    /** A type that the user's code supplies, by its qualified name. */
    record Foreign(String name, List<JavaType> arguments) implements JavaType {
        @Override
        public boolean admitsObject() {
            return true;
        }
    }

    record ListOf(JavaType element, boolean nullable) implements Container {}

    record MapOf(JavaType element, boolean nullable) implements Container {}

    /**
     * A LinkML dict, whose keys belong to its entries. It is only ever the whole type of a slot.
     *
     * @param key the slot of an entry that the dict's key supplies
     * @param valueSlot the slot that the simple form sets
     */
    record Dict(ClassDef element, String key, @Nullable String valueSlot) implements Container {
        @Override
        public boolean nullable() {
            return false;
        }
    }
}
