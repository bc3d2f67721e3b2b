package dev.setpoint.validator.internal.margo.revision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.validator.internal.margo.revision.RevisionOutline.Slot;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Derives what tells Margo's revisions apart from their schemas. {@code -Dsetpoint.rewrite} writes the table anew. */
class MarksTest {
    private static final Path TABLE =
            Path.of("src/main/resources/dev/setpoint/validator/internal/margo/revision/marks.tsv");
    private static final String HEAD = """
            # What differs between Margo's revisions. MarksTest writes this from the schemas; change those to change it.
            # document, `field` or `moved` (its value can be moved as it is), revisions that require it, its places
            # document, `word`, its place, and for each meaning its spellings
            """;

    /**
     * What no field of a schema shows. The schema of pr1 lets a profile lack its id only so that drafts can be read, and
     * rc2 shares an enum with pr1, though it no longer writes {@code x86_64}.
     */
    private static final String BEYOND_FIELDS = """
            DESCRIPTION\tfield\tPR1,RC2,RC3\tdeploymentProfiles.*.id=DRAFT,PR1,RC2,RC3
            DESCRIPTION\tword\tdeploymentProfiles.*.requiredResources.cpu.architectures.*\t\
            amd64=DRAFT,PR1,RC2,RC3 x86_64=DRAFT,PR1
            """;

    @Test
    void tableIsWhatTheSchemasSay() throws IOException {
        StringBuilder table = new StringBuilder(HEAD);
        for (DocumentKind kind : DocumentKind.values()) {
            new Comparison(kind).rows().forEach(row -> table.append(kind + "\t" + row + "\n"));
        }
        table.append(BEYOND_FIELDS);
        if (System.getProperty("setpoint.rewrite") != null) {
            Files.writeString(TABLE, table);
        }

        assertThat(TABLE).as("run the tests with -Dsetpoint.rewrite").hasContent(table.toString());
    }

    private static final class Comparison {
        private final Map<String, Map<Revision, Slot>> routes = new LinkedHashMap<>();

        Comparison(DocumentKind kind) {
            for (Revision revision : Revision.values()) {
                RevisionOutline.of(kind, revision)
                        .slots()
                        .forEach((route, slot) -> routes.computeIfAbsent(route, first -> new EnumMap<>(Revision.class))
                                .put(revision, slot));
            }
            // A component's properties follow its provider, and never make a document mixed.
            routes.keySet().removeIf(route -> route.contains("components.*.properties."));
            if (kind == DocumentKind.DEPLOYMENT) {
                // This is a second place that pr1 itself has for the id, which OpenApiMetadata reads.
                routes.remove("metadata.id");
            }
        }

        List<String> rows() {
            Set<String> rows = new LinkedHashSet<>();
            for (String route : routes.keySet()) {
                List<String> places = placesOf(route);
                Set<Revision> required = holders(route, Slot::required);
                if (places.size() > 1) {
                    rows.add(moved(places));
                } else if (placesOf(parentOf(route)).size() > 1) {
                    // What is inside a moved field goes with it.
                    continue;
                } else if (!holders(route).equals(holders(parentOf(route)))) {
                    boolean encloses = routes.keySet().stream()
                            .anyMatch(other -> parentOf(other).equals(route)
                                    && placesOf(other).size() > 1);
                    rows.add("field\t" + names(encloses ? Set.of() : required) + "\t" + form(route, holders(route)));
                }
                words(route).ifPresent(rows::add);
            }
            return List.copyOf(rows);
        }

        /** Outside of lists, fields of one name that no revision has both of are one field that has moved. */
        private List<String> placesOf(String route) {
            return routes.keySet().stream()
                    .filter(other -> other.equals(route)
                            || (!(route + other).contains("*")
                                    && singular(nameOf(other)).equals(singular(nameOf(route)))
                                    && Collections.disjoint(holders(other), holders(route))))
                    .toList();
        }

        private String moved(List<String> places) {
            boolean alike = places.stream().map(Comparison::nameOf).distinct().count() == 1;
            boolean required = places.stream()
                    .allMatch(place -> holders(place, Slot::required).equals(holders(place)));
            return (alike ? "moved\t" : "field\t") + names(required ? EnumSet.allOf(Revision.class) : Set.of()) + "\t"
                    + places.stream().map(place -> form(place, holders(place))).collect(Collectors.joining(" "));
        }

        private Optional<String> words(String route) {
            Map<String, Set<String>> meanings = new LinkedHashMap<>();
            routes.get(route)
                    .values()
                    .forEach(slot -> slot.words()
                            .forEach(
                                    (word, meaning) -> meanings.computeIfAbsent(meaning, first -> new LinkedHashSet<>())
                                            .add(word)));
            String cells = meanings.values().stream()
                    .filter(spellings -> spellings.size() > 1)
                    .map(spellings -> spellings.stream()
                            .map(word -> form(
                                    word, holders(route, slot -> slot.words().containsKey(word))))
                            .collect(Collectors.joining(" ", "\t", "")))
                    .collect(Collectors.joining());
            return cells.isEmpty() ? Optional.empty() : Optional.of("word\t" + route + cells);
        }

        private Set<Revision> holders(String route) {
            return route.isEmpty() ? EnumSet.allOf(Revision.class) : holders(route, slot -> true);
        }

        private Set<Revision> holders(String route, Predicate<Slot> test) {
            Set<Revision> holders = EnumSet.copyOf(routes.get(route).keySet());
            holders.removeIf(revision -> !test.test(routes.get(route).get(revision)));
            return holders;
        }

        private static String parentOf(String route) {
            return route.replaceFirst("(^|\\.|\\.\\*\\.)\\w+$", "");
        }

        private static String nameOf(String route) {
            return route.substring(route.lastIndexOf('.') + 1);
        }

        private static String singular(String name) {
            return name.replaceFirst("s$", "");
        }

        private static String form(String written, Set<Revision> holders) {
            return written + "=" + names(holders);
        }

        private static String names(Set<Revision> revisions) {
            return revisions.isEmpty()
                    ? "-"
                    : revisions.stream().map(Revision::name).collect(Collectors.joining(","));
        }
    }
}
