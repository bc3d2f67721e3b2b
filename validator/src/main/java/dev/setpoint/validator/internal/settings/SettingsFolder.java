package dev.setpoint.validator.internal.settings;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Inputs;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * The folder of a settings file, which its paths and globs are relative to.
 *
 * @param unsaved what to read in place of the files that they are named for
 */
public record SettingsFolder(Path path, List<Document> unsaved) {

    /** Returns the file or folder that a value names, or nothing after reporting that there is none. */
    public Optional<Path> resolve(Node value, Findings findings) {
        if (!value.isString()) {
            return Optional.empty();
        }
        try {
            Path named = path.resolve(value.text()).normalize();
            // Opening a pipe or a device would block the run.
            if (Files.isRegularFile(named) || Files.isDirectory(named)) {
                return Optional.of(named);
            }
        } catch (InvalidPathException e) {
            // No file has such a name, which is what the finding says.
        }
        findings.error(
                SettingsFormat.INVALID,
                value,
                "there is no file or folder " + findings.quote(value),
                "give a path on this machine, relative to the folder of " + Words.quote(SettingsFormat.FILE_NAME));
        return Optional.empty();
    }

    /** Like {@link #resolve}, where a folder will not do. */
    public Optional<Path> file(Node value, Findings findings) {
        Optional<Path> named = resolve(value, findings);
        if (named.filter(Files::isDirectory).isPresent()) {
            findings.error(SettingsFormat.INVALID, value, findings.quote(value) + " is a folder", "name a file");
        }
        return named.filter(Files::isRegularFile);
    }

    public Optional<Document> read(Node value, Limits limits, Findings findings) throws IOException {
        Path file = file(value, findings).orElse(null);
        return file == null ? Optional.empty() : Optional.of(read(file, limits));
    }

    public Document read(Path file, Limits limits) throws IOException {
        Path absolute = file.toAbsolutePath().normalize();
        for (Document document : unsaved) {
            if (Path.of(document.name()).toAbsolutePath().normalize().equals(absolute)) {
                return document;
            }
        }
        return Document.read(file, limits);
    }

    /** Reads the files that the items of a list name or have under them. */
    public List<Document> readAll(Node values, Limits limits, Findings findings) throws IOException {
        List<Path> paths = values.items().stream()
                .flatMap(value -> resolve(value, findings).stream())
                .toList();
        List<Document> documents = new ArrayList<>();
        for (Iterator<Input> inputs = Inputs.of(paths, Exclusions.NONE).skippingCharts(); inputs.hasNext(); ) {
            Input input = inputs.next();
            if (input.origin() != Input.Origin.CHART) {
                documents.add(unsaved.stream()
                        .filter(document -> document.name().equals(input.name()))
                        .findFirst()
                        .orElse(input.open(limits)));
            }
        }
        if (documents.isEmpty() && !paths.isEmpty()) {
            findings.error(
                    SettingsFormat.INVALID,
                    values,
                    "these folders hold no .yaml, .yml or .json file",
                    "correct the path, or remove it");
        }
        return documents;
    }

    /** Returns globs that match what these do below the folder, and all inside that, from any working folder. */
    public List<String> anchored(Node globs) {
        String folder = path.toAbsolutePath()
                .normalize()
                .toString()
                .replace(File.separatorChar, '/')
                .replaceFirst("/$", "");
        String literal = folder.replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0");
        return NodeValues.texts(globs.items()).stream()
                .map(glob -> glob.replaceFirst("^(\\./|\\*\\*/)+", "").replaceFirst("/$", ""))
                .map(glob -> literal + "/{,**/}" + glob + "{,/**}")
                .toList();
    }
}
