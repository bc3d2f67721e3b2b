package dev.setpoint.validator.internal.margo.shape;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.shape.Mark.Field;
import dev.setpoint.validator.internal.margo.shape.Mark.Trace;
import dev.setpoint.validator.internal.margo.shape.Mark.Word;
import dev.setpoint.validator.internal.margo.view.DocumentKind;
import dev.setpoint.validator.internal.margo.view.Nodes;
import dev.setpoint.validator.internal.margo.view.Revision;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Checks a document against its revision's schema, and what it takes from another revision against that one's. */
public final class ShapeCheck {
    private static final RuleId DRAFT = RuleId.of("shape.draft");
    private static final RuleId MIXED = RuleId.of("shape.mixed");
    private static final RuleId CONFLICT = RuleId.of("shape.conflict");
    private static final RuleId INCOMPLETE = RuleId.of("shape.missing-field");

    private final Shape shape;
    private final Revision revision;

    private final Findings findings;

    public ShapeCheck(Shape shape, Findings findings) {
        this.shape = shape;
        this.revision = shape.revision();

        this.findings = findings;
    }

    /** Runs the check, given the shape's rewrite as its own revision with any further edits. */
    public void run(Rewrite rewrite) {
        List<Trace> foreign = shape.foreignTo(revision);
        Set<Revision> sources = sources(foreign);
        if (!sources.isEmpty()) {
            forgiveMissing(sources, rewrite);
            forgiveDraftValues(rewrite);
        }
        if (rewrite.isEmpty()) {
            schemaOf(revision).accept(shape.root(), findings);
            return;
        }
        rewrite.check(schemaOf(revision), node -> true, findings);
        for (Revision source : Revision.MODELLED) {
            checkBorrowed(foreign, source);
        }
        foreign.stream()
                .filter(trace -> !findings.hasErrorAt(trace.node()) && !shape.enclosesAnother(trace))
                .forEach(this::report);
    }

    /** Runs the schema again after further edits, for parts of the document that it could not judge before. */
    public void runInside(Set<Node> parts, Rewrite rewrite) {
        rewrite.check(schemaOf(revision), node -> isInside(node, parts), findings);
    }

    /** Returns the revisions whose leniency the document gets. With a revision asked for, only a draft's counts. */
    private Set<Revision> sources(List<Trace> foreign) {
        Set<Revision> sources = EnumSet.noneOf(Revision.class);
        if (shape.isDraft()) {
            sources.add(Revision.DRAFT);
        }
        if (!shape.isForced()) {
            foreign.forEach(trace -> sources.add(shape.sourceOf(trace)));
            if (revision == Revision.RC2 && hasHalfAHeader()) {
                sources.add(Revision.RC3);
            }
        }
        return sources;
    }

    /** On the way to rc3, a status lost its {@code apiVersion} first, and a deployment had a version number there. */
    private boolean hasHalfAHeader() {
        Node root = shape.root();
        return shape.kind() == DocumentKind.STATUS
                ? root.has("kind") && !root.has("apiVersion")
                : shape.kind() == DocumentKind.DEPLOYMENT
                        && !root.has("kind")
                        && root.get("apiVersion").text().equals("1.0.0");
    }

    private void forgiveMissing(Set<Revision> sources, Rewrite rewrite) {
        for (Mark mark : Marks.of(shape.kind())) {
            if (mark instanceof Field field) {
                sources.stream()
                        .filter(source -> !field.requiredIn().contains(source))
                        .findFirst()
                        .ifPresent(source -> forgiveMissing(field, source, rewrite));
            }
        }
    }

    private void forgiveMissing(Field field, Revision source, Rewrite rewrite) {
        for (Node owner : field.lacking(shape.root(), revision)) {
            String name = field.placeIn(revision).orElseThrow().name();
            rewrite.waive(owner, name);
            findings.warning(
                    INCOMPLETE,
                    owner,
                    Words.quote(name) + " is missing, which " + revision + " requires and " + source + " does not",
                    "add it, for a reader of " + revision);
        }
    }

    private void forgiveDraftValues(Rewrite rewrite) {
        shape.bareVersion()
                .ifPresent(version -> findings.warning(
                        DRAFT,
                        version,
                        findings.quote(version) + " is a number, as only a draft's version may be",
                        "quote it"));
        Node resources = shape.root().at("properties", "resources");
        for (Node size : List.of(resources.get("memory"), resources.get("storage"))) {
            if (shape.isDraft() && size.text().matches("[0-9.]+ ?(GB)?")) {
                rewrite.waive(resources, size.name());
                findings.warning(
                        DRAFT,
                        size,
                        findings.quote(size) + " is a draft's size in gigabytes",
                        "in pr1, write it in `Gi`");
            }
        }
    }

    /** The document's own schema has not seen the fields that it has no place for. */
    private void checkBorrowed(List<Trace> foreign, Revision source) {
        Set<Node> borrowed = foreign.stream()
                .filter(trace -> trace.mark() instanceof Field && shape.sourceOf(trace) == source)
                .map(Trace::node)
                .collect(Collectors.toSet());
        if (!borrowed.isEmpty()) {
            Findings inside = new Findings();
            shape.rewriteAs(source).check(schemaOf(source), node -> isInside(node, borrowed), inside);
            findings.addAll(inside.problems().stream()
                    .filter(problem -> isNews(problem, borrowed))
                    .toList());
        }
    }

    /** A borrowed field gets a warning anyway, and a moved one has been judged in its new place. */
    private boolean isNews(Problem problem, Set<Node> borrowed) {
        Node node = Objects.requireNonNull(problem.place().node());
        return !findings.hasErrorAt(node) && (problem.severity() == Severity.ERROR || !borrowed.contains(node));
    }

    private static boolean isInside(Node node, Set<Node> outer) {
        Node at = node;
        while (at.exists() && !outer.contains(at)) {
            at = at.parent();
        }
        return at.exists();
    }

    private void report(Trace trace) {
        Node node = trace.node();
        Revision source = shape.sourceOf(trace);
        String origin =
                (source == Revision.DRAFT ? "the draft" : source) + ", but this document is read as " + revision;
        Problem problem;
        if (trace.mark() instanceof Word word) {
            String spelling = word.spellingIn(revision, node.text()).orElseThrow();
            problem = Problem.warning(
                    source == Revision.DRAFT ? DRAFT : MIXED,
                    node,
                    findings.quote(node) + " is the spelling of " + origin,
                    "write " + Words.quote(spelling));
        } else {
            Optional<Route> place = ((Field) trace.mark()).placeIn(revision);
            if (place.isPresent() && conflicts(node, place.get())) {
                return;
            }
            problem = Problem.warning(
                    source == Revision.DRAFT ? DRAFT : MIXED,
                    node.key(),
                    Words.quote(node.name()) + " here belongs to " + origin,
                    place.map(route -> revision + " has it at " + Words.quote(route.toString()))
                            .orElse("remove it, or write the whole document as " + source.modelled()));
        }
        boolean refused = shape.isForced() && !(shape.isDraft() && source == Revision.DRAFT);
        findings.add(refused ? problem.withSeverity(Severity.ERROR) : problem);
    }

    /** Reports a value that is written in the places of two revisions, and differently. */
    private boolean conflicts(Node node, Route ownPlace) {
        for (Node own : ownPlace.find(shape.root())) {
            if (own.isScalar() && !findings.hasErrorAt(own) && !Nodes.sameData(own, node)) {
                findings.error(
                        CONFLICT,
                        node,
                        findings.quote(node) + " differs from " + findings.quote(own) + " at "
                                + Words.quote(ownPlace.toString()),
                        "keep only the one that " + revision + " reads, at " + Words.quote(ownPlace.toString()));
                return true;
            }
        }
        return false;
    }

    private BiConsumer<Node, Findings> schemaOf(Revision of) {
        return Schemas.of(shape.kind(), of)::check;
    }
}
