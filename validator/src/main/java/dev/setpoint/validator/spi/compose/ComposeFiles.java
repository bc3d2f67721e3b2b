package dev.setpoint.validator.spi.compose;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.archive.FileTree;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Goes through a project's files, by way of {@code include}, {@code extends} and {@code env_file}. */
final class ComposeFiles {
    private static final String DOT_ENV = ".env";

    /** Compose's own tags, which say how files are merged and which our reader does not know. */
    private static final Pattern MERGE_TAG = Pattern.compile("(?<=\\s)!(?:reset|override)(?=\\s)");

    private final Function<String, Optional<byte[]>> folder;
    private final List<VariableUse> uses = new ArrayList<>();
    private final Map<String, String> presets = new HashMap<>();
    private final List<String> secretsIncluded = new ArrayList<>();
    private final Set<String> met = new HashSet<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private boolean fullyKnown = true;

    /**
     * A file to be read.
     *
     * @param isWhole whether all its services run, which those of an extended file need not
     * @param mayBeSet tells the variables that it may get by other means than the project's, such as its own {@code .env}
     */
    private record Pending(String path, boolean isWhole, Predicate<String> mayBeSet) {}

    ComposeFiles(Function<String, Optional<byte[]>> folder, List<String> mainFiles) throws IOException {
        this.folder = folder;
        envFile(DOT_ENV).ifPresent(file -> presets.putAll(file.values()));
        mainFiles.forEach(path -> pending.add(new Pending(path, true, name -> false)));
        // A client that names the file to Compose does not take these.
        for (String path : presets.getOrDefault("COMPOSE_FILE", "").split("[:;,]", -1)) {
            FileTree.resolve(DOT_ENV, path)
                    .filter(known -> folder.apply(known).isPresent())
                    .ifPresent(known -> pending.add(new Pending(known, true, name -> true)));
        }
        while (!pending.isEmpty()) {
            read(pending.remove());
        }
    }

    List<VariableUse> uses() {
        return Collections.unmodifiableList(uses);
    }

    Map<String, String> presets() {
        return Collections.unmodifiableMap(presets);
    }

    /** Returns the files that {@code secrets} names and that are in the package. */
    List<String> secretsIncluded() {
        return secretsIncluded;
    }

    boolean isFullyKnown() {
        return fullyKnown;
    }

    private void read(Pending file) throws IOException {
        if (!met.add(file.path)) {
            return;
        }
        String text = MERGE_TAG.matcher(textOf(file.path).orElse("")).replaceAll("");
        for (ParsedDocument document : ParsedDocument.partsOf(Document.of(text, file.path))) {
            Node root = document.root();
            if (!root.exists() && met.size() == 1) {
                Problem fault = document.problems().get(0);
                throw new IOException(
                        "line " + fault.place().line() + " of " + file.path + " is faulty: " + fault.message());
            } else if (met.size() == 1 && document.isFirst() && !root.has("services") && !root.has("include")) {
                throw new IOException("it has no `services`");
            }
            fullyKnown &= root.exists();
            interpolate(root, file);
            root.get("services").members().forEach(service -> readService(service, file));
            readTopLevel(root, file);
        }
    }

    private void interpolate(Node node, Pending file) {
        if (node.isString() && node.text().contains("$")) {
            for (VariableUse use : Interpolation.usesIn(node.text(), placeOf(node))) {
                add(use, file);
            }
        }
        node.children().forEach(child -> interpolate(child, file));
    }

    private void readService(Node service, Pending file) {
        passOn(service.get("environment"), file.isWhole ? VariableUse.Need.EXPECTED : VariableUse.Need.NONE, file);
        // A Dockerfile may have a default for its argument.
        passOn(service.at("build", "args"), VariableUse.Need.NONE, file);
        for (Node name : paths(service.get("env_file"))) {
            Optional<String> path = resolve(name, file);
            // The parameters are written to `.env`, so this hands them all to the service.
            fullyKnown &= path.filter(known -> !known.equals(DOT_ENV)).isPresent();
            path.ifPresent(this::envFile);
        }
        paths(service.at("extends", "file")).forEach(name -> follow(name, file, false, file.mayBeSet));
    }

    /** An included project also has the variables of its {@code env_file}, or else of the {@code .env} beside it. */
    private void include(Node entry, Pending from) {
        List<Node> names = paths(entry);
        List<Optional<String>> envFiles = entry.has("env_file")
                ? paths(entry.get("env_file")).stream()
                        .map(name -> resolve(name, from))
                        .toList()
                : names.stream()
                        .limit(1)
                        .map(name -> resolve(name, from).flatMap(path -> FileTree.resolve(path, DOT_ENV)))
                        .toList();
        Set<String> own = new HashSet<>();
        envFiles.forEach(path -> path.flatMap(this::envFile)
                .ifPresent(file -> own.addAll(file.values().keySet())));
        boolean unknown = entry.has("project_directory") || envFiles.contains(Optional.<String>empty());
        names.forEach(
                name -> follow(name, from, true, from.mayBeSet.or(variable -> unknown || own.contains(variable))));
    }

    private void readTopLevel(Node root, Pending file) {
        root.get("include").items().forEach(entry -> include(entry, file));
        for (String section : List.of("secrets", "configs")) {
            for (Node entry : root.get(section).members()) {
                Node variable = entry.get("environment");
                if (variable.isString()) {
                    use(
                            variable.text(),
                            variable,
                            file.isWhole ? VariableUse.Need.EXPECTED : VariableUse.Need.NONE,
                            file);
                }
            }
        }
        for (Node secret : root.get("secrets").members()) {
            resolve(secret.get("file"), file)
                    .filter(path -> folder.apply(path).isPresent())
                    .ifPresent(secretsIncluded::add);
        }
    }

    /** An entry without a value takes that of the variable of its name. */
    private void passOn(Node entries, VariableUse.Need need, Pending file) {
        for (Node entry : entries.children()) {
            if (entries.isList() ? entry.isString() : !entry.hasValue()) {
                use(entries.isList() ? entry.text() : entry.name(), entry, need, file);
            }
        }
    }

    private void use(String name, Node at, VariableUse.Need need, Pending file) {
        if (name.matches("\\w+")) {
            add(new VariableUse(name, need, placeOf(at)), file);
        }
    }

    private void add(VariableUse use, Pending file) {
        uses.add(
                file.mayBeSet.test(use.name()) ? new VariableUse(use.name(), VariableUse.Need.NONE, use.place()) : use);
    }

    private void follow(Node name, Pending from, boolean isWhole, Predicate<String> mayBeSet) {
        resolve(name, from)
                .ifPresentOrElse(path -> pending.add(new Pending(path, isWhole, mayBeSet)), () -> fullyKnown = false);
    }

    private Optional<EnvFile> envFile(String path) {
        Optional<EnvFile> file = textOf(path).map(text -> EnvFile.of(text, path));
        file.ifPresent(known -> uses.addAll(known.uses()));
        return file;
    }

    private Optional<String> textOf(String path) {
        return folder.apply(path).map(bytes -> new String(bytes, UTF_8));
    }

    /** Takes a path, a mapping with a {@code path}, or a list of those. */
    private static List<Node> paths(Node node) {
        if (node.isList()) {
            return node.items().stream().flatMap(item -> paths(item).stream()).toList();
        }
        return node.isMapping() ? paths(node.get("path")) : node.isString() ? List.of(node) : List.of();
    }

    private static Optional<String> resolve(Node name, Pending from) {
        return name.isString() && !name.text().contains("$")
                ? FileTree.resolve(from.path, name.text())
                : Optional.empty();
    }

    private static String placeOf(Node node) {
        return node.source().name() + ":" + node.place().line();
    }
}
