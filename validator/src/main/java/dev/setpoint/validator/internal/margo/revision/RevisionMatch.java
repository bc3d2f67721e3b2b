package dev.setpoint.validator.internal.margo.revision;

import static dev.setpoint.validator.spi.names.margo.ApplicationMetadataFields.VERSION;
import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields.METADATA;

import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.revision.Mark.Field;
import dev.setpoint.validator.internal.margo.revision.Mark.Trace;
import dev.setpoint.validator.internal.margo.revision.Mark.Word;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The revision that judges a document, and what the document takes from others. */
public final class RevisionMatch {
    private final DocumentKind kind;
    private final Node root;
    private final List<Trace> traces = new ArrayList<>();
    private final Revision revision;
    private final boolean forced;
    private final boolean draft;

    private RevisionMatch(DocumentKind kind, Node root, @Nullable Revision asked) {
        this.kind = kind;
        this.root = root;
        for (Mark mark : Marks.of(kind)) {
            mark.trace(root, traces);
        }
        this.forced = asked != null;
        this.revision = asked != null ? asked.modelled() : nearest();
        boolean draftSpelling = false;
        for (Trace trace : traces) {
            draftSpelling |= isDraftSpelling(trace);
        }
        this.draft = revision == Revision.PR1 && (draftSpelling || asked == Revision.DRAFT);
    }

    /** Finds the nearest revision, unless one is asked for. */
    public static RevisionMatch of(DocumentKind kind, Node root, @Nullable Revision asked) {
        return new RevisionMatch(kind, root, asked);
    }

    public DocumentKind kind() {
        return kind;
    }

    public Node root() {
        return root;
    }

    /** Returns {@code pr1}, {@code rc2} or {@code rc3}. */
    public Revision revision() {
        return revision;
    }

    /** Whether the document is read as {@code pr1} but is older. */
    public boolean isDraft() {
        return draft;
    }

    CompiledSchema schemaIn(Revision judge) {
        return CompiledSchema.of(kind.schemaIn(judge).schema());
    }

    boolean isForced() {
        return forced;
    }

    /**
     * Returns the edits that write the document as a revision does: values respelt, fields moved, and the fields that
     * it has no place for left out.
     */
    public TreeEdit editFor(Revision target) {
        TreeEdit edit = new TreeEdit(root);
        for (Trace trace : foreignTo(target)) {
            Node node = trace.node();
            if (trace.mark() instanceof Word word) {
                word.spellingIn(target, node.text()).ifPresent(text -> edit.replace(node, Derive.text(text, node)));
            } else if (trace.mark() instanceof Field field) {
                edit.remove(node);
                boolean fits = field.movable() && sourceOf(trace) != Revision.DRAFT;
                field.placeIn(target)
                        .filter(place -> place.find(root).isEmpty())
                        .ifPresent(place -> {
                            if (fits) {
                                edit.add(root, place.steps(), node);
                            } else {
                                edit.addStandIn(root, place.steps());
                            }
                        });
            }
        }
        bareVersion().ifPresent(version -> edit.replace(version, Derive.text(version.text(), version)));
        return edit;
    }

    /** A draft's description may write its version as a number. */
    Optional<Node> bareVersion() {
        return draft
                ? Optional.of(root.at(METADATA, VERSION)).filter(version -> version.kind() == Node.Kind.NUMBER)
                : Optional.empty();
    }

    /** Returns the fields and spellings that a revision does not use. */
    List<Trace> foreignTo(Revision target) {
        List<Trace> foreign = new ArrayList<>(0);
        for (Trace trace : traces) {
            if (!trace.holders().contains(target)
                    && !(trace.mark() instanceof Word word
                            && word.spellingIn(target, trace.node().text()).isEmpty())) {
                foreign.add(trace);
            }
        }
        return foreign;
    }

    /** Returns the revision that something foreign is taken from: of those that write it so, the closest in time. */
    Revision sourceOf(Trace trace) {
        if (draft && trace.holders().contains(Revision.DRAFT)) {
            return Revision.DRAFT;
        }
        return Revision.MODELLED.stream()
                .filter(trace.holders()::contains)
                .min(Comparator.comparingInt(holder -> Math.abs(holder.compareTo(revision))))
                .orElse(Revision.DRAFT);
    }

    /** The telling keys decide, unless the rest of the document clearly outvotes them, as when one is left out. */
    private Revision nearest() {
        Revision nearest = TellingKeys.likeliest(kind, root);
        if (foreignTo(nearest).isEmpty()) {
            return nearest;
        }
        long toBeat = distanceTo(nearest) - 1;
        for (Revision other : Revision.MODELLED) {
            long distance = distanceTo(other);
            if (distance < toBeat) {
                nearest = other;
                toBeat = distance;
            }
        }
        return nearest;
    }

    /** Counts the marks that would have to change. One that is written many times is still one habit. */
    private long distanceTo(Revision target) {
        Stream<Mark> foreign = foreignTo(target).stream()
                .filter(trace -> target != Revision.PR1 || !trace.holders().contains(Revision.DRAFT))
                .filter(trace -> !enclosesAnother(trace))
                .map(Trace::mark);
        Stream<Mark> missing = Marks.of(kind).stream()
                .filter(mark -> mark instanceof Field field
                        && !field.lacking(root, target).isEmpty());
        return Stream.concat(foreign, missing).distinct().count();
    }

    /** Whether this is a field such as {@code annotations}, which the movable fields inside it speak for. */
    boolean enclosesAnother(Trace outer) {
        return outer.node().isMapping()
                && outer.node().parent().parent().equals(root)
                && traces.stream()
                        .anyMatch(inner -> inner.node().parent().equals(outer.node())
                                && inner.mark() instanceof Field field
                                && field.places().size() > 1);
    }

    private static boolean isDraftSpelling(Trace trace) {
        return trace.holders().size() == 1 && trace.holders().contains(Revision.DRAFT);
    }
}
