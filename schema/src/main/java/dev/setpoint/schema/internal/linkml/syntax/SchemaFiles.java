package dev.setpoint.schema.internal.linkml.syntax;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.read.DocumentReader;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Parses a schema and all that it imports. Each file is read once, so imports may form cycles. */
public final class SchemaFiles {
    private static final RuleId MISSING_IMPORT = RuleId.of("schema.missing-import");
    private static final Origin TYPES = new Origin("linkml:types", true, false);

    private final LinkmlOptions options;
    private final Findings findings;
    private final Consumer<Path> imported;
    private final ImportFinder finder;
    private final Prefixes inheritedPrefixes = new Prefixes();
    private final Set<Object> seen = new HashSet<>();
    private final Set<Origin> origins = new HashSet<>();
    private final List<Element> files = new ArrayList<>();
    private final SharedImports shared;
    private final Set<Element> metBefore = new HashSet<>();
    private boolean complete = true;

    private SchemaFiles(LinkmlOptions options, Findings findings, Consumer<Path> imported) {
        this.shared = options.shared();
        this.options = options;
        this.findings = findings;
        this.imported = imported;
        this.finder = new ImportFinder(options);
    }

    /** Returns the files, each after those that it imports; so the root is last. Nothing if one is unreadable. */
    public static Optional<List<Element>> load(
            Node root, LinkmlOptions options, Findings findings, Consumer<Path> imported) {
        Path file = options.file();
        String resource = options.resource();
        Address address = null;
        String name = root.source().name();
        if (file != null) {
            address = new Address.OnDisk(file);
            name = String.valueOf(file.getFileName());
        } else if (resource != null) {
            address = new Address.OnClassPath(options.classLoader(), resource);
            name = address.name();
        }
        SchemaFiles loader = new SchemaFiles(options, findings, imported);
        if (address != null) {
            loader.seen.add(address.identity());
        }
        loader.add(loader.parse(root, new Origin(name, false, true)), address);
        return loader.complete ? Optional.of(loader.shared.excerpts(loader.files, loader.metBefore)) : Optional.empty();
    }

    /** Returns our {@code linkml:types}. */
    public static Element builtInTypes() {
        return BuiltIn.SCHEMA;
    }

    private Element parse(Node root, Origin origin) {
        complete &= root.isMapping();
        return new Parser(origin, findings).schema(root);
    }

    private Element parseImport(Address address, Origin origin) throws IOException {
        Optional<Element> known = shared.find(address, origin);
        if (known.isPresent()) {
            metBefore.add(known.get());
            return known.get();
        }
        Document unsaved = address instanceof Address.OnDisk onDisk
                ? options.unsaved().get(onDisk.file().toAbsolutePath().normalize())
                : null;
        Element schema = parse(
                unsaved != null
                        ? ParsedDocument.onlyRoot(unsaved, findings)
                        : read(address, options.limits(), findings),
                origin);
        if (!findings.hasErrors()) {
            shared.remember(address, schema);
        }
        return schema;
    }

    private void add(Element schema, @Nullable Address address) {
        origins.add(schema.origin());
        for (Node entry : schema.values(Key.IMPORTS)) {
            // A file may use a prefix that only its importer declares, but its own come first.
            String uri = inheritedPrefixes.add(schema).expand(entry.text());
            finder.find(entry.text(), uri, schema, address)
                    .ifPresentOrElse(found -> addImport(entry, uri, found), () -> reportMissing(entry, uri, address));
        }
        files.add(schema);
    }

    private void addImport(Node entry, String uri, Address address) {
        Object identity = address.identity();
        if (!seen.add(identity)) {
            return;
        }
        if (identity.equals(ImportFinder.BUILT_IN_TYPES.identity())) {
            files.add(builtInTypes());
            return;
        }
        if (address instanceof Address.OnDisk onDisk) {
            imported.accept(onDisk.file());
        }
        try {
            add(parseImport(address, originOf(entry.text(), uri, address)), address);
        } catch (IOException e) {
            complete = false;
            findings.error(
                    MISSING_IMPORT,
                    entry,
                    "the import " + Words.quote(entry.text()) + " cannot be read from " + Words.quote(address.name()),
                    "check the file's permissions");
        }
    }

    /** Names a file in a way that does not depend on where the project lies, since the name reaches the output. */
    private Origin originOf(String name, String uri, Address address) {
        String chosen = name;
        Path root = options.file();
        if (!(address instanceof Address.OnDisk onDisk)) {
            chosen = address.name();
        } else if (root != null && finder.mapped(name, uri).isEmpty()) {
            Path folder = root.toAbsolutePath().resolveSibling("").normalize();
            Path file = onDisk.file().toAbsolutePath().normalize();
            if (Objects.equals(folder.getRoot(), file.getRoot())) {
                chosen = folder.relativize(file).toString().replace(File.separatorChar, '/');
            }
        }
        boolean isOwn =
                address instanceof Address.OnDisk && finder.mapped(name, uri).isEmpty();
        Origin origin = new Origin(chosen, false, isOwn);
        for (int copy = 2; origins.contains(origin); copy++) {
            origin = new Origin(chosen + "#" + copy, false, isOwn);
        }
        return origin;
    }

    private void reportMissing(Node entry, String uri, @Nullable Address from) {
        String name = entry.text();
        String subject = "the import " + Words.quote(name);
        Optional<String> mapped = finder.mapped(name, uri);
        if (mapped.isEmpty() && ImportFinder.isOfMetamodel(uri)) {
            // Schemas often import these and use nothing of them. A name that is missed is a fault of its own.
            findings.warning(
                    MISSING_IMPORT,
                    entry,
                    subject + " is not built in, so its definitions are left out",
                    "if the schema uses them, save a copy and give its path in an import map");
            return;
        }
        complete = false;
        if (mapped.isPresent()) {
            findings.error(
                    MISSING_IMPORT,
                    entry,
                    subject + " is mapped to " + Words.quote(mapped.get()) + ", which is not a file",
                    "correct its path in the import map");
        } else if (ImportFinder.isOutside(name)) {
            findings.error(
                    MISSING_IMPORT,
                    entry,
                    subject + " is not in the import map, and nothing is downloaded",
                    "save a copy of it, and give its path in an import map (" + OptionName.IMPORT_MAP.quoted() + ")");
        } else {
            findings.error(
                    MISSING_IMPORT,
                    entry,
                    subject + " is neither " + (from == null ? "in the import map" : "beside this file")
                            + " nor on the class path",
                    (from == null ? "" : "add the file " + Words.quote(name + ".yaml") + ", or ")
                            + "give its path in an import map (" + OptionName.IMPORT_MAP.quoted() + ")");
        }
    }

    private static Node read(Address address, Limits limits, Findings findings) throws IOException {
        try (InputStream in = address.open()) {
            return ParsedDocument.onlyRoot(new DocumentReader(limits).read(in, address.name()), findings);
        }
    }

    /** Parsed on first use, once; elements are immutable. */
    private static final class BuiltIn {
        static final Element SCHEMA = parse();

        private static Element parse() {
            Findings none = new Findings();
            try {
                return new Parser(TYPES, none).schema(read(ImportFinder.BUILT_IN_TYPES, Limits.DEFAULT, none));
            } catch (IOException e) {
                throw new UncheckedIOException("the jar lacks linkml:types", e);
            }
        }
    }
}
