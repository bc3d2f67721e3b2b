// Written by setpoint from plant.yaml, Plant. Change the schema to change this file.
package plant;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/** The schema's {@code Plant}. */
@NullMarked
@ModelSupport.AnnotatedMembersOnly
@JsonPropertyOrder({"name", "machines"})
public final class Plant {
    @JsonProperty("name")
    private final String name;

    @JsonProperty("machines")
    private final @Nullable List<Machine> machines;

    private Plant(Builder builder) {
        this.name = builder.name;
        this.machines = ModelSupport.list("machines", builder.machines);
    }

    /** Returns an empty builder. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts from the values of this object. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.name = this.name;
        builder.machines = this.machines;
        return builder;
    }

    /** Returns {@code name}. */
    public String getName() {
        return name;
    }

    /** Returns {@code machines}. */
    public List<Machine> getMachines() {
        return machines != null ? machines : List.of();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Plant that && Arrays.equals(fields(), that.fields());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(fields());
    }

    @Override
    public String toString() {
        return ModelSupport.describe("Plant", "name", name, "machines", machines);
    }

    private @Nullable Object[] fields() {
        return new Object[] {name, machines};
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    private static Plant read(Builder builder) {
        return builder.build();
    }

    /** Builds {@link Plant} objects. A builder is not thread-safe. */
    @ModelSupport.AnnotatedMembersOnly
    public static final class Builder {
        @JsonProperty("name")
        private @Nullable String name;

        @JsonProperty("machines")
        private @Nullable List<Machine> machines;

        private Builder() {}

        /** Sets {@code name}, which is required. */
        public Builder name(String name) {
            this.name = name;
            return this;
        }

        /** Sets {@code machines}. */
        public Builder machines(@Nullable List<? extends Machine> machines) {
            this.machines = ModelSupport.list("machines", machines);
            return this;
        }

        /** Adds to {@code machines}. */
        public Builder addMachine(Machine value) {
            this.machines = ModelSupport.add(this.machines, value);
            return this;
        }

        /**
         * Returns the object.
         *
         * @throws IllegalStateException naming the required fields that are missing
         */
        public Plant build() {
            ModelSupport.require("Plant", "name", name);
            return new Plant(this);
        }

        @JsonAnySetter
        private void readOther(String key, @Nullable Object value) {
            throw ModelSupport.unknownField("Plant", key);
        }
    }
}
