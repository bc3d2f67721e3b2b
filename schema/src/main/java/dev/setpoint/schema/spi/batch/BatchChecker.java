package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What every run does, whatever it checks against: find the inputs, drop ignored findings, and fail if it was idle. */
public record BatchChecker(
        InputCheck check,
        Set<String> ignored,
        Exclusions exclusions,
        @Nullable InputStream standardInput) implements Checker {

    public static Checker of(InputCheck check) {
        return new BatchChecker(check, Set.of(), Exclusions.NONE, null);
    }

    /** Returns a checker that ignores and leaves out the same, and runs another check. */
    public Checker running(InputCheck other) {
        return new BatchChecker(other, ignored, exclusions, standardInput);
    }

    @Override
    public Checker ignoring(Collection<String> rules) {
        Set<String> all = new HashSet<>(ignored);
        all.addAll(rules);
        return new BatchChecker(check, Set.copyOf(all), exclusions, standardInput);
    }

    @Override
    public Checker excluding(Collection<String> globs) {
        return new BatchChecker(check, ignored, exclusions.and(globs), standardInput);
    }

    @Override
    public Checker withStandardInput(InputStream in) {
        return new BatchChecker(check, ignored, exclusions, in);
    }

    @Override
    public void check(List<Path> paths, Listener listener) throws IOException {
        Inputs found = Inputs.of(paths, exclusions, standardInput);
        Iterator<Input> inputs =
                Inputs.announced(check.skipsCharts() ? found.skippingCharts() : found, listener::reached);
        run(
                listener,
                FoundDocuments.nameOfFirst(paths),
                Outcome.HINT_FOR_PATHS,
                outcomes -> check.check(inputs, outcomes));
    }

    @Override
    public void checkDocuments(List<Document> documents, Listener listener) {
        Iterator<Input> inputs = documents.stream().map(Input::of).iterator();
        run(
                listener,
                "",
                Outcome.HINT_FOR_PATHS,
                outcomes -> check.check(Inputs.announced(inputs, listener::reached), outcomes));
    }

    @Override
    public List<EditedFile> fix(List<Path> paths) throws IOException {
        Inputs found = Inputs.of(paths, exclusions);
        return Fixer.fix(check.skipsCharts() ? found.skippingCharts() : found, check, ignored);
    }

    @Override
    public List<EditedFile> fixDocuments(List<Document> documents) {
        return Fixer.fix(documents.stream().map(Input::of).iterator(), check, ignored);
    }

    @Override
    public void test(List<Path> valid, List<Path> invalid, Listener listener) throws IOException {
        test(
                valid,
                invalid,
                listener,
                FoundDocuments.nameOfFirst(valid.isEmpty() ? invalid : valid),
                Outcome.HINT_FOR_PATHS);
    }

    @Override
    public void test(Path folder, Listener listener) throws IOException {
        test(
                ifExists(folder.resolve("valid")),
                ifExists(folder.resolve("invalid")),
                listener,
                folder.toString(),
                "put the examples in its folders `valid` and `invalid`");
    }

    private void test(List<Path> valid, List<Path> invalid, Listener listener, String blamed, String hint)
            throws IOException {
        Iterator<Input> toPass = find(valid, listener);
        Iterator<Input> toFail = find(invalid, listener);
        Conformance conformance = new Conformance(check, ignored);
        run(listener, blamed, hint, outcomes -> {
            conformance.run(toPass, true, outcomes);
            conformance.run(toFail, false, outcomes);
        });
    }

    private void run(Listener listener, String blamed, String hint, Consumer<Consumer<Outcome>> work) {
        Counter counter = new Counter(listener, ignored);
        List<Finding> ofOptions = check.checkOptions().without(ignored).findings();
        if (!ofOptions.isEmpty()) {
            listener.checked(ofOptions.get(0).file(), new Report(0, 0, ofOptions));
        }
        work.accept(counter);
        if (counter.documents == 0) {
            counter.accept(Outcome.nothingChecked(blamed, counter.skipped, hint));
        }
    }

    private Iterator<Input> find(List<Path> paths, Listener listener) throws IOException {
        return Inputs.announced(Inputs.of(paths, exclusions, standardInput), listener::reached);
    }

    private static List<Path> ifExists(Path path) {
        return Files.exists(path) ? List.of(path) : List.of();
    }

    private static final class Counter implements Consumer<Outcome> {
        private final Listener listener;
        private final Set<String> ignored;
        private int documents;
        private int skipped;

        Counter(Listener listener, Set<String> ignored) {
            this.listener = listener;
            this.ignored = ignored;
        }

        @Override
        public void accept(Outcome outcome) {
            documents += outcome.report().documents();
            skipped += outcome.report().skipped();
            listener.checked(outcome.name(), outcome.report().without(ignored));
        }
    }
}
