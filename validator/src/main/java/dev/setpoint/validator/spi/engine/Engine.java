package dev.setpoint.validator.spi.engine;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Input.Origin;
import dev.setpoint.schema.spi.batch.InputCheck;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.load.SchemaCompiler;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.internal.kubernetes.ObjectLists;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Format.Match;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads inputs, recognises each document and has its format check it. Thread-safe. */
public final class Engine implements InputCheck {
    private static final Report SKIPPED = new Report(0, 1, List.of());

    private final Options options;
    private final List<Format> formats;

    private record Claim(@Nullable Format owner, Match match) {}

    public Engine(Options options) {
        this.options = options;
        this.formats = Formats.all(options);
    }

    public Options options() {
        return options;
    }

    /** Returns the format that a document is of, or was meant to be of. */
    public Optional<Format> formatOf(Node root) {
        return Optional.ofNullable(claim(root).owner);
    }

    @Override
    public boolean skipsCharts() {
        return true;
    }

    @Override
    public boolean relatesInputs() {
        return options.together();
    }

    @Override
    public Limits limits() {
        return options.limits();
    }

    @Override
    public void check(Iterator<Input> inputs, Consumer<Outcome> outcomes) {
        if (!options.together()) {
            Parallel.map(inputs, input -> inspect(input, false).outcome(), outcomes);
            return;
        }
        List<Inspection> inspections = new ArrayList<>();
        Parallel.map(inputs, input -> inspect(input, true), inspections::add);
        checkTogether(
                inspections.stream()
                        .flatMap(inspection -> inspection.subjects().stream())
                        .toList(),
                inspections.stream()
                        .flatMap(inspection -> inspection.unparsed().stream())
                        .toList());
        inspections.forEach(inspection -> outcomes.accept(inspection.outcome()));
    }

    @Override
    public Report checkOptions() {
        return new Report(
                0,
                0,
                Report.combine(formats.stream().map(Format::checkOptions).toList())
                        .findings());
    }

    /**
     * Checks each document of an input on its own.
     *
     * @param partOfSet whether the rules between documents are left to {@link #checkTogether}
     */
    public Inspection inspect(Input input, boolean partOfSet) {
        Inspection inspection = new Inspection(input.name());
        if (input.origin() == Origin.CHART) {
            inspection.add(SKIPPED);
            return inspection;
        }
        Checked<Document> read = input.read(options.limits());
        if (read.value().isEmpty()) {
            inspection.addUnparsed(new Source(input.name(), ""), read.report());
            return inspection;
        }
        List<ParsedDocument> documents = ParsedDocument.partsOf(read.orElseThrow());
        boolean withCompanions = partOfSet || (documents.size() > 1 && needCompanions(documents));
        for (ParsedDocument document : documents) {
            if (document.root().exists()) {
                for (ParsedDocument object : ObjectLists.open(document)) {
                    boolean inStream =
                            documents.size() > 1 || object.root().parent().exists();
                    inspect(object, input.origin(), partOfSet, withCompanions, inStream, inspection);
                }
            } else {
                inspection.addUnparsed(document.root().source(), document.report());
            }
        }
        if (!partOfSet) {
            for (Format format : formats) {
                List<Subject> own = subjectsOf(format, inspection.subjects());
                if (!own.isEmpty()) {
                    format.checkAlone(own);
                }
            }
        }
        return inspection;
    }

    /**
     * Runs the rules that lie between documents.
     *
     * @param failed what {@link Inspection#unparsed} gives for the inputs of the set
     */
    public void checkTogether(List<Subject> subjects, List<Source> failed) {
        checkAmong(subjects, subject -> true, failed);
    }

    /**
     * Returns the report that an input would get in a set, and does only the work that it needs.
     *
     * @param set inspections as a part of a set, which are left as they are; an engine with other option documents may have made them
     */
    public Report reportAmong(Inspection wanted, List<Inspection> set) {
        Inspection result = wanted.copyFor(formats);
        List<Subject> subjects = new ArrayList<>();
        List<Source> failed = new ArrayList<>();
        for (Inspection each : set) {
            subjects.addAll((each.equals(wanted) ? result : each.copyFor(formats)).subjects());
            failed.addAll(each.unparsed());
        }
        Set<Findings> own = result.subjects().stream().map(Subject::findings).collect(Collectors.toSet());
        checkAmong(subjects, subject -> own.contains(subject.findings()), failed);
        return result.report();
    }

    private void checkAmong(List<Subject> subjects, Predicate<Subject> wanted, List<Source> failed) {
        Unparsed unparsed = new Unparsed(failed);
        for (Format format : formats) {
            List<Subject> own = subjectsOf(format, subjects);
            if (own.stream().anyMatch(wanted)) {
                format.checkAmong(own, wanted, unparsed);
            }
        }
    }

    private static List<Subject> subjectsOf(Format format, List<Subject> subjects) {
        List<Subject> own = new ArrayList<>();
        for (Subject subject : subjects) {
            if (subject.format().equals(format) || format.refersTo(subject.format())) {
                own.add(subject);
            }
        }
        return own;
    }

    /** Whether one of a file's documents is checked against those of another format. */
    private boolean needCompanions(List<ParsedDocument> documents) {
        return formats.stream()
                .filter(format -> formats.stream().anyMatch(format::refersTo))
                .anyMatch(format -> documents.stream()
                        .map(ParsedDocument::root)
                        .anyMatch(root -> root.exists() && format.match(root) == Match.CERTAIN));
    }

    private Claim claim(Node root) {
        Format owner = null;
        Match best = Match.NONE;
        for (int i = 0; i < formats.size() && best != Match.CERTAIN; i++) {
            Match match = formats.get(i).match(root);
            if (match.compareTo(best) > 0) {
                owner = formats.get(i);
                best = match;
            }
        }
        return new Claim(owner, best);
    }

    private void inspect(
            ParsedDocument document,
            Origin origin,
            boolean partOfSet,
            boolean withCompanions,
            boolean inStream,
            Inspection inspection) {
        Claim claim = claim(document.root());
        Format owner = claim.owner;
        Match best = claim.match;
        if (origin == Origin.FOUND && (owner == null || (best == Match.COMPANION && !withCompanions))) {
            inspection.add(SKIPPED);
        } else if (owner == null && inStream && isKubernetesObject(document.root())) {
            // What Helm or Kustomize renders holds objects of any kind, and the user cannot name ours alone.
            inspection.add(SKIPPED);
        } else if (owner == null) {
            Findings findings = document.newFindings();
            refuse(document, findings);
            inspection.addUnparsed(document.root().source(), findings.report());
        } else {
            ParsedDocument reread = owner.reread(document);
            Subject subject = new Subject(owner, reread, origin != Origin.FOUND, partOfSet, reread.newFindings());
            owner.check(subject);
            if (best == Match.NEAR) {
                refuse(reread, subject.findings());
            }
            inspection.add(subject);
        }
    }

    private static boolean isKubernetesObject(Node root) {
        return root.get("apiVersion").isString() && root.get("kind").isString();
    }

    /** Fails a document as unrecognised, unless an error already gives the likelier cause. */
    private static void refuse(ParsedDocument document, Findings findings) {
        if (!findings.hasErrors()) {
            findings.error(
                    Format.UNRECOGNISED,
                    document.root(),
                    "this is not a Margo, Ankaios, Akri or Component document",
                    SchemaCompiler.looksLikeSchema(document.root())
                            ? "it looks like a schema: check it with `setpoint lint`, or check data against it with "
                                    + OptionName.SCHEMA.quoted()
                            : "check its top-level keys, or give its schema with " + OptionName.SCHEMA);
        }
    }
}
