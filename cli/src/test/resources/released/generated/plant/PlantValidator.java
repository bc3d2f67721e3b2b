// Written by setpoint from plant.yaml. Change the schema to change this file.
package plant;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import org.jspecify.annotations.NullMarked;

/** Checks documents against the schema {@code plant.yaml}. It is thread-safe, and cheap to create. */
@NullMarked
public final class PlantValidator {
    /** Creates a validator. The schema is loaded once, at the first check. */
    public PlantValidator() {}

    /** Returns every mistake in a document. */
    public Report validate(Document document) {
        return schema().validate(document);
    }

    /** Checks a document, and binds it if it has no errors. */
    public Checked<Plant> read(Document document) {
        return schema().read(document, Plant.class);
    }

    /** Returns the compiled schema. */
    public Schema schema() {
        return PlantValidatorSchema.INSTANCE;
    }

    private static final class PlantValidatorSchema {
        static final Schema INSTANCE = Schema.precompiled(PlantValidator.class, "PlantValidator.schema.json");
    }
}
