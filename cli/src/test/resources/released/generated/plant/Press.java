// Written by setpoint from plant.yaml, Press. Change the schema to change this file.
package plant;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Arrays;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** The schema's {@code Press}. */
@NullMarked
@ModelSupport.AnnotatedMembersOnly
@JsonPropertyOrder({"id", "kind", "firmware", "force"})
public final class Press extends Machine {
    @JsonProperty("id")
    private final String id;

    @JsonProperty("kind")
    private final String kind;

    @JsonProperty("firmware")
    private final String firmware;

    @JsonProperty("force")
    private final Double force;

    private Press(Builder builder) {
        this.id = builder.id;
        this.kind = builder.kind;
        this.firmware = builder.firmware;
        this.force = builder.force;
    }

    /** Returns a builder with the fixed values set. */
    public static Builder builder() {
        Builder builder = new Builder();
        builder.kind = "Press";
        return builder;
    }

    /** Returns a builder that starts from the values of this object. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.id = this.id;
        builder.kind = this.kind;
        builder.firmware = this.firmware;
        builder.force = this.force;
        return builder;
    }

    /** Returns {@code id}. */
    @Override
    public String getId() {
        return id;
    }

    /** Returns {@code kind}. */
    @Override
    public String getKind() {
        return kind;
    }

    /** Returns {@code firmware}. */
    @Override
    public String getFirmware() {
        return firmware;
    }

    /** Returns {@code force}. */
    public double getForce() {
        return force;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Press that && Arrays.equals(fields(), that.fields());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(fields());
    }

    @Override
    public String toString() {
        return ModelSupport.describe("Press", "id", id, "kind", kind, "firmware", firmware, "force", force);
    }

    private @Nullable Object[] fields() {
        return new Object[] {id, kind, firmware, force};
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    private static Press read(Builder builder) {
        return builder.build();
    }

    /** Builds {@link Press} objects. A builder is not thread-safe. */
    @ModelSupport.AnnotatedMembersOnly
    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    public static final class Builder implements Machine.AnyBuilder {
        @JsonProperty("id")
        private @Nullable String id;

        @JsonProperty("kind")
        @ModelSupport.Designator({"Press"})
        private @Nullable String kind;

        @JsonProperty("firmware")
        private @Nullable String firmware;

        @JsonProperty("force")
        private @Nullable Double force;

        private Builder() {}

        /** Sets {@code id}, which is required. */
        public Builder id(String id) {
            this.id = id;
            return this;
        }

        /** Sets {@code kind}, which is required. */
        public Builder kind(String kind) {
            this.kind = kind;
            return this;
        }

        /** Sets {@code firmware}, which is required. */
        public Builder firmware(String firmware) {
            this.firmware = firmware;
            return this;
        }

        /** Sets {@code force}, which is required. */
        public Builder force(Double force) {
            this.force = force;
            return this;
        }

        /** Sets {@code force}. */
        public Builder force(double force) {
            return force(Double.valueOf(force));
        }

        /**
         * Returns the object.
         *
         * @throws IllegalStateException naming the required fields that are missing
         */
        @Override
        public Press build() {
            ModelSupport.require("Press", "id", id, "kind", kind, "firmware", firmware, "force", force);
            ModelSupport.expect("Press", "kind", kind, "Press");
            return new Press(this);
        }

        @JsonAnySetter
        private void readOther(String key, @Nullable Object value) {
            throw ModelSupport.unknownField("Press", key);
        }
    }
}
