package dev.setpoint.planner.internal.render;

import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;

/**
 * Turns the documents of a format into units. It is given only documents without errors, and adds what it finds to the
 * findings of the subject concerned. Implementations are thread-safe, and load no library until they render.
 */
public sealed interface FormatRenderer {

    /** Whether the document is this renderer's, and part of a desired state. It may still have errors. */
    boolean takes(Subject subject);

    /** Renders each document on its own, on any thread, so that a fleet is never in memory as a whole. */
    non-sealed interface Alone extends FormatRenderer {
        void render(Subject subject, Rendering out);

        /** Works out the files that depend on all the units that this renderer gave a state. It cannot fail. */
        default List<PlannedFile> files(List<UnitTree> units) {
            return List.of();
        }
    }

    /** Renders all of its documents at once, after the rules that lie between them have passed. */
    non-sealed interface Together extends FormatRenderer {
        void render(List<Subject> subjects, Rendering out);
    }
}
