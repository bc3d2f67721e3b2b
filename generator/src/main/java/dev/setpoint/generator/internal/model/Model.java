package dev.setpoint.generator.internal.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that is to be written.
 *
 * @param definitions in a stable order, without those whose classes exist already
 * @param documents one for each schema that has a root of its own
 */
public record Model(List<Definition> definitions, List<DocumentType> documents) {

    /** Returns the types that the output names and does not hold, since their classes exist already. */
    public List<Definition> existing() {
        Set<Definition> seen = new HashSet<>(definitions);
        Stream<Definition> roots = Definition.definitionsIn(documents.stream().map(DocumentType::type));
        return Stream.concat(definitions.stream().flatMap(type -> type.references().stream()), roots)
                .filter(seen::add)
                .toList();
    }

    /**
     * What a whole document of a schema is in Java.
     *
     * @param type what its validator reads a document as
     * @param name what the name of its validator starts with
     * @param rootClass the class that has the root's name, which in the first edition need not be {@code type}
     */
    public record DocumentType(Root root, JavaType type, String name, JavaType rootClass) {}
}
