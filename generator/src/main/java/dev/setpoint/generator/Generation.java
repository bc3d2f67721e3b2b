package dev.setpoint.generator;

import dev.setpoint.generator.internal.analysis.Analysis;
import dev.setpoint.generator.internal.analysis.Packages;
import dev.setpoint.generator.internal.analysis.PlacedSchema;
import dev.setpoint.generator.internal.files.Ledger;
import dev.setpoint.generator.internal.files.LongChains;
import dev.setpoint.generator.internal.files.OutputFolders;
import dev.setpoint.generator.internal.files.PendingFiles;
import dev.setpoint.generator.internal.files.RootLoader;
import dev.setpoint.generator.internal.files.Sources;
import dev.setpoint.generator.internal.files.StyledFiles;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.internal.model.Model;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.spi.style.StyleWriter;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.InvalidDocumentException;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.load.LoadOptions;
import dev.setpoint.schema.spi.load.SchemaLint;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Generator}: it loads the schemas, renders every file in memory, and then writes those that differ.
 *
 * @param existingSources where to look for the classes that are said to exist; null if that is not checked
 */
record Generation(
        Sources sources,
        Packages packages,
        JavaOptions options,
        @Nullable StyleWriter style,
        OutputFolders targets,
        ClassLoader classLoader,
        @Nullable Path stateFile,
        @Nullable List<Path> existingSources) {
    Checked<Generated> generate() throws IOException {
        List<Path> files = sources.files();
        Ledger ledger = stateFile == null
                ? null
                : new Ledger(
                        stateFile,
                        List.of(sources.settings(), packages, options, String.valueOf(style), targets, files)
                                .toString(),
                        classLoader);
        Map<Path, String> before = ledger == null ? Map.of() : ledger.outputs();
        if (ledger != null && ledger.isCurrent()) {
            return Checked.of(new Generated(List.copyOf(before.keySet()), List.of(), List.of()), Report.EMPTY);
        }

        RootLoader loader = new RootLoader(sources, classLoader, style != null);
        Checked<List<Root>> loaded = loader.load(files);
        if (loaded.report().hasErrors()) {
            return Checked.failed(loaded.report());
        }
        Checked<PendingFiles> rendered;
        try {
            rendered = LongChains.render(loaded.orElseThrow(), this::render);
        } catch (InvalidDocumentException ofWholeSchema) {
            return Checked.failed(ofWholeSchema.report());
        }
        Report report = Report.combine(List.of(loaded.report(), rendered.report()));
        if (report.hasErrors()) {
            return Checked.failed(report);
        }
        PendingFiles output = rendered.orElseThrow();
        List<Path> outdated = output.outdated(before.keySet(), loader.filesRead());
        // Deleting comes first: where case is ignored, a class renamed from Url to URL has one file for both.
        List<Path> deleted = output.deleteStale(before);
        output.write(outdated);
        if (ledger != null) {
            ledger.save(loader, output);
        }
        return Checked.of(new Generated(List.copyOf(output.files().keySet()), outdated, deleted), report);
    }

    List<Path> inputs() throws IOException {
        RootLoader loader = new RootLoader(sources, classLoader, style != null);
        loader.load(sources.files());
        return loader.filesRead().stream()
                .map(file -> file.toAbsolutePath().normalize())
                .toList();
    }

    Report lint() throws IOException {
        LoadOptions load = LoadOptions.of(null, sources.importMap(), false, classLoader, sources.limits())
                .withForBeans(style != null);
        return Report.combine(SchemaLint.of(sources.files(), load).values());
    }

    private Checked<PendingFiles> render(List<Root> roots) throws IOException {
        Findings findings = new Findings();
        StyledFiles styled = style == null
                ? null
                : StyledFiles.of(
                        style,
                        roots.stream()
                                .map(root -> new PlacedSchema(root, sources.origins(), packages))
                                .toList(),
                        targets,
                        findings);
        OutputFolders own = styled == null ? targets : targets.withoutClasses();
        Model model = Analysis.of(own.needsModel() ? roots : List.of(), sources.origins(), packages, options, findings);
        if (own.validators() != null || (styled != null && styled.lacksDocuments(targets))) {
            Analysis.requireDocumentType(roots, model, findings);
        }
        Report report = findings.report(0);
        if (report.hasErrors()) {
            return Checked.failed(report);
        }

        if (existingSources != null) {
            checkExisting(model, existingSources);
        }
        PendingFiles output = own.render(roots, model);
        if (styled != null) {
            styled.addTo(output, targets);
        }
        return Checked.of(output, report);
    }

    private void checkExisting(Model model, List<Path> sourceRoots) throws IOException {
        for (Definition type : model.existing()) {
            String path = type.qualifiedName().replace('.', '/');
            if (classLoader.getResource(path + ".class") == null
                    && sourceRoots.stream().noneMatch(root -> Files.exists(root.resolve(path + ".java")))) {
                throw new IOException(
                        "the classes of " + Words.quote(type.origin().name())
                                + " are said to exist, but there is no " + Words.quote(type.qualifiedName())
                                + "; name the package that they were generated into, and depend on their jar");
            }
        }
    }
}
