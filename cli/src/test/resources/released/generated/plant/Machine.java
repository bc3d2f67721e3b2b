// Written by setpoint from plant.yaml, Machine. Change the schema to change this file.
package plant;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import org.jspecify.annotations.NullMarked;

/** The schema's {@code Machine}. */
@NullMarked
public abstract class Machine {
    /** For the generated subclasses. */
    Machine() {}

    /** Returns {@code id}. */
    public abstract String getId();

    /** Returns {@code kind}. */
    public abstract String getKind();

    /** Returns {@code firmware}. */
    public abstract String getFirmware();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    private static Machine read(AnyBuilder builder) {
        return builder.build();
    }

    /** The builder of whichever class {@code kind} names. It is here for Jackson. */
    @JsonTypeInfo(
            use = JsonTypeInfo.Id.NAME,
            include = JsonTypeInfo.As.EXISTING_PROPERTY,
            property = "kind",
            visible = true)
    @JsonSubTypes({
            @JsonSubTypes.Type(value = Press.Builder.class, names = {"Press"}),
            @JsonSubTypes.Type(value = Oven.Builder.class, names = {"Oven"})})
    interface AnyBuilder {
        /** Returns the object. */
        Machine build();
    }
}
