package dev.setpoint.generator.internal.docs;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.schema.spi.model.Provenance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Gives the slots of LinkML classes their pages. Slots of one folder that have the same key in data share a page. */
final class SlotPages {
    private final Map<String, List<Use>> usesByPage = new TreeMap<>();
    private final IdentityHashMap<Property, String> pages = new IdentityHashMap<>();

    /** A slot as one class has it. */
    record Use(ClassDef owner, Property slot) {
        Optional<String> uri() {
            return uriOf(owner, slot.schema());
        }
    }

    SlotPages(Map<Definition, String> typePages) {
        Map<List<String>, List<Use>> byFolderAndKey = new TreeMap<>(
                Comparator.comparing((List<String> it) -> it.get(0)).thenComparing(it -> it.get(1)));
        typePages.forEach((type, page) -> {
            if (type instanceof ClassDef owner && owner.linkml().isObject()) {
                owner.slots().stream()
                        .filter(slot -> !slot.isExtras())
                        .forEach(slot -> byFolderAndKey
                                .computeIfAbsent(List.of(Links.folderOf(page), slot.key()), same -> new ArrayList<>())
                                .add(new Use(owner, slot)));
            }
        });
        Set<String> taken = new HashSet<>();
        typePages
                .values()
                .forEach(page -> taken.add(page.replaceFirst("\\.md$", "").toLowerCase(Locale.ROOT)));
        byFolderAndKey.forEach((place, uses) -> {
            // A key may hold anything, and a file's name may not.
            String name = place.get(1).replaceAll("[^\\p{L}\\p{N}_-]", "_").replaceFirst("(?<=^.{60}).+", "");
            String page = JavaNames.firstFree(
                            place.get(0) + "slots/" + name, "-", it -> taken.add(it.toLowerCase(Locale.ROOT)))
                    + ".md";
            usesByPage.put(page, uses);
            uses.forEach(use -> pages.put(use.slot(), page));
        });
    }

    static Optional<String> uriOf(Definition type, JsonNode schema) {
        return type.declaration().root().model().provenanceOf(schema).map(Provenance::uri);
    }

    Map<String, List<Use>> usesByPage() {
        return usesByPage;
    }

    Optional<String> pageOf(Property slot) {
        return Optional.ofNullable(pages.get(slot));
    }
}
