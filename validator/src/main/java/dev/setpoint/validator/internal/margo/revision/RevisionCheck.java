package dev.setpoint.validator.internal.margo.revision;

import static dev.setpoint.validator.spi.names.margo.rc2.DeviceCapabilitiesFields.PROPERTIES;
import static dev.setpoint.validator.spi.names.margo.rc2.DevicePropertiesFields.RESOURCES;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.internal.margo.revision.Mark.Field;
import dev.setpoint.validator.internal.margo.revision.Mark.Trace;
import dev.setpoint.validator.internal.margo.revision.Mark.Word;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.ResourcesFields;
import dev.setpoint.validator.spi.names.margo.rc2.DesiredStateFields;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks a document against its revision's schema, and what it takes from another revision against that one's. */
public final class RevisionCheck {
    private static final RuleId DRAFT = RuleId.of("shape.draft");
    private static final RuleId MIXED = RuleId.of("shape.mixed");
    private static final RuleId CONFLICT = RuleId.of("shape.conflict");
    private static final RuleId INCOMPLETE = RuleId.of("shape.missing-field");

    private final RevisionMatch match;
    private final Revision revision;

    private final Findings findings;

    public RevisionCheck(RevisionMatch match, Findings findings) {
        this.match = match;
        this.revision = match.revision();

        this.findings = findings;
    }

    /** Runs the check, given the edit that writes the document as its own revision, with any further changes. */
    public void run(TreeEdit edit) {
        List<Trace> foreign = match.foreignTo(revision);
        Set<Revision> sources = sources(foreign);
        if (!sources.isEmpty()) {
            forgiveMissing(sources, edit);
            forgiveDraftValues(edit);
        }
        if (edit.isEmpty()) {
            match.schemaIn(revision).check(match.root(), findings);
            return;
        }
        findings.addAll(problems(edit, revision, node -> true));
        for (Revision source : Revision.MODELLED) {
            checkBorrowed(foreign, source);
        }
        foreign.stream()
                .filter(trace -> !findings.hasErrorAt(trace.node()) && !match.enclosesAnother(trace))
                .forEach(this::report);
    }

    /** Runs the schema again after further edits, for parts of the document that it could not judge before. */
    public void runInside(Set<Node> parts, TreeEdit edit) {
        findings.addAll(problems(edit, revision, node -> isInside(node, parts)));
    }

    /** Returns the revisions whose leniency the document gets. With a revision asked for, only a draft's counts. */
    private Set<Revision> sources(List<Trace> foreign) {
        Set<Revision> sources = EnumSet.noneOf(Revision.class);
        if (match.isDraft()) {
            sources.add(Revision.DRAFT);
        }
        if (!match.isForced()) {
            foreign.forEach(trace -> sources.add(match.sourceOf(trace)));
            if (revision == Revision.RC2 && hasHalfAHeader()) {
                sources.add(Revision.RC3);
            }
        }
        return sources;
    }

    /** On the way to rc3, a status lost its {@code apiVersion} first, and a deployment had a version number there. */
    private boolean hasHalfAHeader() {
        Node root = match.root();
        return match.kind() == DocumentKind.STATUS
                ? root.has(DesiredStateFields.KIND) && !root.has(DesiredStateFields.API_VERSION)
                : match.kind() == DocumentKind.DEPLOYMENT
                        && !root.has(DesiredStateFields.KIND)
                        && root.get(DesiredStateFields.API_VERSION).text().equals("1.0.0");
    }

    private void forgiveMissing(Set<Revision> sources, TreeEdit edit) {
        for (Mark mark : Marks.of(match.kind())) {
            if (mark instanceof Field field) {
                sources.stream()
                        .filter(source -> !field.requiredIn().contains(source))
                        .findFirst()
                        .ifPresent(source -> forgiveMissing(field, source, edit));
            }
        }
    }

    private void forgiveMissing(Field field, Revision source, TreeEdit edit) {
        for (Node owner : field.lacking(match.root(), revision)) {
            String name = field.placeIn(revision).orElseThrow().name();
            edit.waive(owner, name);
            findings.warning(
                    INCOMPLETE,
                    owner,
                    Words.quote(name) + " is missing, which " + revision + " requires and " + source + " does not",
                    "add it, for a reader of " + revision);
        }
    }

    private void forgiveDraftValues(TreeEdit edit) {
        match.bareVersion()
                .ifPresent(version -> findings.add(Problem.warning(
                                DRAFT,
                                version,
                                findings.quote(version) + " is a number, as only a draft's version may be",
                                "quote it")
                        .fixedBy(Repair.quote(version))));
        Node resources = match.root().at(PROPERTIES, RESOURCES);
        for (Node size : List.of(resources.get(ResourcesFields.MEMORY), resources.get(ResourcesFields.STORAGE))) {
            if (match.isDraft() && size.text().matches("[0-9.]+ ?(GB)?")) {
                edit.waive(resources, size.name());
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
                .filter(trace -> trace.mark() instanceof Field && match.sourceOf(trace) == source)
                .map(Trace::node)
                .collect(Collectors.toSet());
        if (!borrowed.isEmpty()) {
            // A borrowed field gets a warning anyway.
            findings.addAll(problems(match.editFor(source), source, node -> isInside(node, borrowed)).stream()
                    .filter(problem -> problem.severity() == Severity.ERROR
                            || !borrowed.contains(problem.place().node()))
                    .toList());
        }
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
        Revision source = match.sourceOf(trace);
        String origin =
                (source == Revision.DRAFT ? "the draft" : source) + ", but this document is read as " + revision;
        Problem problem;
        if (trace.mark() instanceof Word word) {
            String spelling = word.spellingIn(revision, node.text()).orElseThrow();
            problem = Problem.warning(
                            source == Revision.DRAFT ? DRAFT : MIXED,
                            node,
                            findings.quote(node) + " is the spelling of " + origin,
                            "write " + Words.quote(spelling))
                    .fixedBy(Repair.respell(node, spelling));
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
                                    .orElse("remove it, or write the whole document as " + source.modelled()))
                    .fixedBy(place.filter(route -> isBeside(route, node)).stream()
                            .map(route -> Repair.respell(node.key(), route.name()))
                            .toList());
        }
        boolean refused = match.isForced() && !(match.isDraft() && source == Revision.DRAFT);
        findings.add(refused ? problem.withSeverity(Severity.ERROR) : problem);
    }

    /** Whether a field has only been renamed: its new place is in the same mapping, and is free. */
    private boolean isBeside(Route route, Node field) {
        return !field.parent().has(route.name())
                && route.parent().find(match.root()).contains(field.parent());
    }

    /** Reports a value that is written in the places of two revisions, and differently. */
    private boolean conflicts(Node node, Route ownPlace) {
        for (Node own : ownPlace.find(match.root())) {
            if (own.isScalar() && !findings.hasErrorAt(own) && !NodeValues.sameData(own, node)) {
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

    /** Returns what a revision's schema finds in the edited document, at wanted nodes that have no error yet. */
    private List<Problem> problems(TreeEdit edit, Revision judge, Predicate<Node> wanted) {
        Findings found = new Findings();
        match.schemaIn(judge).check(edit.resultWithStandIns(), found);
        return found.problems().stream()
                .filter(problem -> {
                    Node node = problem.place().node();
                    return node != null && wanted.test(node) && !findings.hasErrorAt(node);
                })
                .toList();
    }
}
