package dev.setpoint.generator.internal.model;

import org.jspecify.annotations.Nullable;

/** The type of a slot, or of a part of one. */
public sealed interface JavaType permits JavaType.Scalar, JavaType.Container, Definition {

    /** Returns the type of what is innermost, below all lists and maps. */
    default JavaType leaf() {
        return this;
    }

    /** Returns the same lists and maps around another innermost type. */
    default JavaType withLeaf(JavaType leaf) {
        return leaf;
    }

    /** Returns the type of the field that holds a value: dates and times are kept as they were written. */
    default JavaType stored() {
        return Scalar.isTemporal(leaf()) ? withLeaf(Scalar.STRING) : this;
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
        LONG("java.lang.Long"),
        BIG_INTEGER("java.math.BigInteger"),
        DOUBLE("java.lang.Double"),
        DECIMAL("java.math.BigDecimal"),
        DATE("java.time.LocalDate"),
        DATE_TIME("java.time.OffsetDateTime"),
        TIME("java.time.OffsetTime");

        private final String className;

        Scalar(String className) {
            this.className = className;
        }

        public String className() {
            return className;
        }

        public static boolean isTemporal(JavaType type) {
            return type == DATE || type == DATE_TIME || type == TIME;
        }

        public static boolean isNumber(JavaType type) {
            return type == LONG || type == BIG_INTEGER || type == DOUBLE || type == DECIMAL;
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
