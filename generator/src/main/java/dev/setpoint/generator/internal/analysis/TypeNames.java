package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Definition.Declaration;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.schema.spi.write.Digests;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Settles the names that several types of a package want. Those that the user has chosen stand, and then those from the
 * schema, first the ones that are Java names already. A name that the generator made up gives way, and so does the second of
 * two in one schema, whose user may not be free to change it.
 */
final class TypeNames {
    private static final int MARK_LENGTH = 4;

    private final JavaOptions options;
    private final Renames renames;
    private final Clashes clashes;

    /** Keyed in lower case, as the file systems of macOS and Windows are. */
    private final Map<String, Definition> files = new HashMap<>();

    TypeNames(JavaOptions options, Renames renames, Clashes clashes) {
        this.options = options;
        this.renames = renames;
        this.clashes = clashes;
    }

    void settle(List<Definition> definitions) {
        List<Definition> yielding = claim(definitions.stream()
                .filter(it -> !it.declaration().anonymous() || it.declaration().chosen())
                .sorted(Comparator.comparing(
                                (Definition it) -> !it.declaration().chosen())
                        .thenComparing(
                                it -> !it.simpleName().equals(it.declaration().name())))
                .toList());
        // The class of a whole document is the latest kind of type, and takes no name from the others.
        definitions.stream()
                .filter(it -> it.declaration().anonymous() && !it.declaration().chosen())
                .sorted(Comparator.comparing(it -> it.schema().has("$defs")))
                .forEach(yielding::add);
        if (!options.isFirstEdition()) {
            markContested(yielding);
        }
        Map<String, Integer> numbers = new HashMap<>();
        for (Definition definition : yielding) {
            String wanted = definition.simpleName();
            String file = fileOf(definition);
            while (files.putIfAbsent(fileOf(definition), definition) != null) {
                definition.rename(wanted + numbers.merge(file, 2, (last, unused) -> last + 1));
            }
        }
        definitions.forEach(this::renameSettled);
    }

    /** Returns those that have to give way. */
    private List<Definition> claim(List<Definition> named) {
        List<Definition> yielding = new ArrayList<>();
        Map<String, Definition> exact = new HashMap<>();
        for (Definition definition : named) {
            Definition sameName = exact.putIfAbsent(definition.qualifiedName(), definition);
            Definition sameFile = files.putIfAbsent(fileOf(definition), definition);
            if (sameName != null && mayYield(definition.declaration(), sameName.declaration())) {
                yielding.add(definition);
            } else if (sameName != null) {
                clashes.sameName(sameName, definition);
            } else if (sameFile != null) {
                clashes.sameFile(sameFile, definition);
            }
        }
        return yielding;
    }

    private static boolean mayYield(Declaration second, Declaration first) {
        return first.root().origin().equals(second.root().origin()) && first.chosen() == second.chosen();
    }

    /** A number would say only who came first. Each rival gets a mark of its own, so that no name changes its meaning. */
    private void markContested(List<Definition> yielding) {
        Map<String, List<Definition>> rivals = new LinkedHashMap<>();
        yielding.forEach(it ->
                rivals.computeIfAbsent(fileOf(it), unused -> new ArrayList<>()).add(it));
        rivals.forEach((file, types) -> {
            if (types.size() > 1 || files.containsKey(file)) {
                String wanted = types.get(0).simpleName();
                types.forEach(type -> type.rename(type.simpleName() + "_" + markOf(type)));
                clashes.contested(types.get(0), wanted);
            }
        });
    }

    private static String markOf(Definition type) {
        Stream<String> keys = type.schema().path("properties").propertyNames().stream();
        Stream<String> values = type.schema().path("enum").valueStream().map(JsonNode::toString);
        String identity =
                type.declaration().name() + Stream.concat(keys, values).sorted().toList();
        String digest = Digests.of(identity.getBytes(StandardCharsets.UTF_8));
        return digest.substring(digest.length() - MARK_LENGTH);
    }

    /** A name that came of a clash, or that has its package, can be renamed only now. */
    private void renameSettled(Definition definition) {
        Optional<String> name =
                definition.simpleName().equals(definition.declaration().simpleName())
                        ? renames.of(definition.qualifiedName())
                        : renames.of(definition.qualifiedName(), definition.simpleName());
        if (name.isPresent()) {
            files.remove(fileOf(definition));
            definition.rename(name.get());
            Optional.ofNullable(files.put(fileOf(definition), definition))
                    .ifPresent(other -> clashes.sameName(other, definition));
        }
    }

    private static String fileOf(Definition definition) {
        return JavaNames.lower(definition.qualifiedName());
    }
}
