package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.internal.linkml.lint.UnusedDefinitions;
import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.Fixer;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Inputs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Lints several schemas as one project, so that what they share is judged once and by all of its users. */
public final class SchemaLint {
    private SchemaLint() {}

    /**
     * The findings of one schema and of what it imports.
     *
     * @param files those that were read, by their absolute paths
     */
    record Linted(Path schema, Report report, Set<Path> files) {}

    /** Returns a report for each schema, and for each imported file that has findings. */
    public static Map<String, Report> of(List<Path> paths, LoadOptions options) throws IOException {
        List<Linted> all = lintEach(paths, options);
        // A module may rely on what its importer defines, so it is judged only as a part of that.
        List<Linted> wholes = all.stream()
                .filter(one -> all.stream()
                        .noneMatch(other -> other.files().size() > one.files().size()
                                && other.files().containsAll(one.files())))
                .toList();
        Map<List<Object>, List<Finding>> sightings = new LinkedHashMap<>();
        for (Linted whole : wholes) {
            for (Finding finding : whole.report().findings()) {
                sightings
                        .computeIfAbsent(
                                List.of(identity(finding.file()), finding.span(), finding.rule(), finding.message()),
                                same -> new ArrayList<>())
                        .add(finding);
            }
        }
        Map<Object, String> names = new LinkedHashMap<>();
        all.forEach(
                one -> names.putIfAbsent(identity(one.schema()), one.schema().toString()));
        Map<String, List<Finding>> byFile = new LinkedHashMap<>();
        names.values().forEach(name -> byFile.put(name, new ArrayList<>()));
        sightings.forEach((key, seen) -> {
            long readers = wholes.stream()
                    .filter(whole -> whole.files().contains(key.get(0)))
                    .count();
            if (!seen.get(0).rule().equals(UnusedDefinitions.UNUSED.name()) || seen.size() >= readers) {
                byFile.computeIfAbsent(
                                names.getOrDefault(key.get(0), seen.get(0).file()), same -> new ArrayList<>())
                        .add(seen.get(0));
            }
        });
        Map<String, Report> reports = new LinkedHashMap<>();
        byFile.forEach(
                (file, findings) -> reports.put(file, new Report(names.containsValue(file) ? 1 : 0, 0, findings)));
        return Collections.unmodifiableMap(reports);
    }

    /** Returns the findings of one schema and of what it imports. The file need not exist if its text is among the unsaved. */
    public static Report ofFile(Path schema, LoadOptions options) throws IOException {
        return new SchemaCompiler(options).lint(schema).report();
    }

    /** Returns the files that automatic fixes change. An import that is not among the paths is left alone. */
    public static List<EditedFile> fix(List<Path> paths, Set<String> ignored, LoadOptions options) throws IOException {
        List<Input> inputs = new ArrayList<>();
        Inputs.of(paths, Exclusions.NONE).forEachRemaining(inputs::add);
        Function<Map<String, Document>, Report> lint = documents -> {
            try {
                return Report.combine(of(paths, options.withUnsaved(documents.values()))
                                .values())
                        .without(ignored);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        try {
            return new Fixer(inputs, options.limits(), lint).run();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static List<Linted> lintEach(List<Path> paths, LoadOptions options) throws IOException {
        List<Linted> all = new ArrayList<>();
        for (Inputs inputs = Inputs.of(paths, new Exclusions(List.of())); inputs.hasNext(); ) {
            Path file = Path.of(inputs.next().name());
            Linted linted = new SchemaCompiler(options).lint(file);
            // A folder may also hold examples, or the import map.
            if (paths.contains(file)
                    || linted.report().findings().stream()
                            .noneMatch(it -> it.rule().equals(SchemaCompiler.UNRECOGNISED.name()))) {
                all.add(linted);
            }
        }
        if (all.isEmpty() && !paths.isEmpty()) {
            throw new FileSystemException(paths.get(0).toString(), null, "holds no schema");
        }
        return all;
    }

    static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static Object identity(String file) {
        return file.startsWith("classpath:") ? file : identity(Path.of(file));
    }
}
