package dev.setpoint.generator.internal.model;

import java.util.List;

/**
 * All that is to be written.
 *
 * @param definitions in a stable order, without those whose classes exist already
 * @param documents one for each schema that has a root of its own
 */
public record Model(List<Definition> definitions, List<DocumentType> documents) {

    /** What a whole document of a schema is in Java, and the name that its validator starts with. */
    public record DocumentType(Root root, JavaType type, String name) {}
}
