package dev.setpoint.validator.internal.margo.revision;

import dev.setpoint.validator.internal.margo.revision.Mark.Field;
import dev.setpoint.validator.internal.margo.revision.Mark.Form;
import dev.setpoint.validator.internal.margo.revision.Mark.Word;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What changed from one revision to the next. A document's revision has to be known before any schema is loaded, so
 * {@code MarksTest} derives the differences from the schemas and keeps them in a table, whose head explains its columns.
 */
final class Marks {
    private static final Map<DocumentKind, List<Mark>> BY_KIND = read();

    private Marks() {}

    static List<Mark> of(DocumentKind kind) {
        return BY_KIND.getOrDefault(kind, List.of());
    }

    private static Map<DocumentKind, List<Mark>> read() {
        Map<DocumentKind, List<Mark>> marks = new EnumMap<>(DocumentKind.class);
        try (InputStream table = Objects.requireNonNull(Marks.class.getResourceAsStream("marks.tsv"))) {
            for (String line : new String(table.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String[] cells = line.strip().split("\t", -1);
                    DocumentKind kind = DocumentKind.valueOf(cells[0]);
                    marks.putIfAbsent(kind, new ArrayList<>());
                    Objects.requireNonNull(marks.get(kind)).add(cells[1].equals("word") ? word(cells) : field(cells));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return marks;
    }

    private static Mark field(String[] cells) {
        List<Form<Route>> places = new ArrayList<>();
        for (Form<String> place : forms(cells[3])) {
            places.add(new Form<>(Route.of(place.written()), place.holders()));
        }
        return new Field(places, revisions(cells[2]), cells[1].equals("moved"));
    }

    private static Mark word(String[] cells) {
        List<List<Form<String>>> meanings = new ArrayList<>();
        for (int i = 3; i < cells.length; i++) {
            meanings.add(forms(cells[i]));
        }
        return new Word(Route.of(cells[2]), meanings);
    }

    private static List<Form<String>> forms(String cell) {
        List<Form<String>> forms = new ArrayList<>();
        for (String form : cell.split(" ", -1)) {
            int sign = form.indexOf('=');
            forms.add(new Form<>(form.substring(0, sign), revisions(form.substring(sign + 1))));
        }
        return forms;
    }

    private static Set<Revision> revisions(String names) {
        Set<Revision> revisions = EnumSet.noneOf(Revision.class);
        for (Revision revision : Revision.values()) {
            if (names.contains(revision.name())) {
                revisions.add(revision);
            }
        }
        return revisions;
    }
}
