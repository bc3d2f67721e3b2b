// Written by setpoint from plant.yaml, Oven. Change the schema to change this file.
package plant;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Arrays;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** The schema's {@code Oven}. */
@NullMarked
@ModelSupport.AnnotatedMembersOnly
@JsonPropertyOrder({"id", "kind", "firmware", "temperature"})
public final class Oven extends Machine {
    @JsonProperty("id")
    private final String id;

    @JsonProperty("kind")
    private final String kind;

    @JsonProperty("firmware")
    private final String firmware;

    @JsonProperty("temperature")
    private final Long temperature;

    private Oven(Builder builder) {
        this.id = builder.id;
        this.kind = builder.kind;
        this.firmware = builder.firmware;
        this.temperature = builder.temperature;
    }

    /** Returns a builder with the fixed values set. */
    public static Builder builder() {
        Builder builder = new Builder();
        builder.kind = "Oven";
        return builder;
    }

    /** Returns a builder that starts from the values of this object. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.id = this.id;
        builder.kind = this.kind;
        builder.firmware = this.firmware;
        builder.temperature = this.temperature;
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

    /** Returns {@code temperature}. */
    public long getTemperature() {
        return temperature;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Oven that && Arrays.equals(fields(), that.fields());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(fields());
    }

    @Override
    public String toString() {
        return ModelSupport.describe("Oven", "id", id, "kind", kind, "firmware", firmware, "temperature", temperature);
    }

    private @Nullable Object[] fields() {
        return new Object[] {id, kind, firmware, temperature};
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    private static Oven read(Builder builder) {
        return builder.build();
    }

    /** Builds {@link Oven} objects. A builder is not thread-safe. */
    @ModelSupport.AnnotatedMembersOnly
    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    public static final class Builder implements Machine.AnyBuilder {
        @JsonProperty("id")
        private @Nullable String id;

        @JsonProperty("kind")
        @ModelSupport.Designator({"Oven"})
        private @Nullable String kind;

        @JsonProperty("firmware")
        private @Nullable String firmware;

        @JsonProperty("temperature")
        private @Nullable Long temperature;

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

        /** Sets {@code temperature}, which is required. */
        public Builder temperature(Long temperature) {
            this.temperature = temperature;
            return this;
        }

        /** Sets {@code temperature}. */
        public Builder temperature(long temperature) {
            return temperature(Long.valueOf(temperature));
        }

        /**
         * Returns the object.
         *
         * @throws IllegalStateException naming the required fields that are missing
         */
        @Override
        public Oven build() {
            ModelSupport.require("Oven", "id", id, "kind", kind, "firmware", firmware, "temperature", temperature);
            ModelSupport.expect("Oven", "kind", kind, "Oven");
            return new Oven(this);
        }

        @JsonAnySetter
        private void readOther(String key, @Nullable Object value) {
            throw ModelSupport.unknownField("Oven", key);
        }
    }
}
