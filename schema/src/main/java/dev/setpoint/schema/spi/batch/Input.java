package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.read.DocumentReader;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file, stream or document that is waiting to be read. */
public final class Input {
    private static final RuleId UNREADABLE = RuleId.of("file.unreadable");

    /** How an input came to be checked, which decides what happens if it is of no known format. */
    public enum Origin {
        /** The user asked for it, so it must be recognised. */
        NAMED,
        /** It was met in a folder, and is skipped if it is plainly something else. */
        FOUND,
        /** It stands for the whole folder of a Helm chart, whose templates are not YAML until Helm has rendered them. */
        CHART
    }

    private final String name;
    private final Origin origin;
    private final Opener opener;
    private final @Nullable Path found;

    private Input(String name, Origin origin, Opener opener) {
        this(name, origin, opener, null);
    }

    private Input(String name, Origin origin, Opener opener, @Nullable Path found) {
        this.found = found;
        this.name = name;
        this.origin = origin;
        this.opener = opener;
    }

    public static Input of(Document document) {
        return new Input(document.name(), Origin.NAMED, reader -> document);
    }

    public static Input of(InputStream in, String name) {
        return new Input(name, Origin.NAMED, reader -> reader.read(in, name));
    }

    public static Input of(Path file, Origin origin) {
        String name = file.toString();
        return new Input(name, origin, reader -> reader.read(file, name));
    }

    static Input found(Path file, BasicFileAttributes attributes) {
        String name = file.toString();
        return new Input(name, Origin.FOUND, reader -> reader.read(file, attributes, name), file);
    }

    static Input chart(Path folder) {
        return new Input(folder.toString(), Origin.CHART, reader -> {
            throw new FileSystemException(folder.toString(), null, "this is a Helm chart, not a document");
        });
    }

    /** Stands for a folder that could not be listed, so that it is reported in its turn. */
    static Input failed(Path path, IOException failure) {
        return new Input(path.toString(), Origin.FOUND, reader -> {
            throw failure;
        });
    }

    /** Returns the same input with other content. */
    public Input holding(Document document) {
        return new Input(name, origin, reader -> document, found);
    }

    /** Returns the same input under another name, which its findings then have. */
    public Input renamed(String other, Limits limits) {
        return new Input(
                other, origin, reader -> Document.of(opener.open(reader).bytes(), other, limits));
    }

    public String name() {
        return name;
    }

    public Origin origin() {
        return origin;
    }

    /** Returns the file, if this is one that was met in a folder. */
    Optional<Path> found() {
        return Optional.ofNullable(found);
    }

    public Document open(Limits limits) throws IOException {
        return opener.open(new DocumentReader(limits));
    }

    /** Fails only if the bytes cannot be had; what is wrong with them is in the document's own report. */
    public Checked<Document> read(Limits limits) {
        try {
            return Checked.of(open(limits), Report.EMPTY);
        } catch (IOException e) {
            Findings findings = new Findings();
            findings.error(
                    UNREADABLE,
                    Place.startOf(new Source(name, "")),
                    "cannot be read: " + IoFailures.reason(e),
                    "make it readable, or leave it out with " + OptionName.EXCLUDE);
            return Checked.failed(findings.report());
        }
    }

    private interface Opener {
        Document open(DocumentReader reader) throws IOException;
    }
}
