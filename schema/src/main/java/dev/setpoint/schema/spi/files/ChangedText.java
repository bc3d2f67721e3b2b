package dev.setpoint.schema.spi.files;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.edit.TextEdit;
import dev.setpoint.schema.spi.read.Encoding;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** A file with other text. */
public record ChangedText(Document before, Document after, List<Finding> fixed) implements EditedFile {
    public ChangedText {
        fixed = List.copyOf(fixed);
    }

    /** Returns the text of a whole input. */
    public static Source sourceOf(Document document) {
        return ParsedDocument.partsOf(document).get(0).root().source();
    }

    /** Reads an input's text with some edits made, under its name and in its encoding. */
    public static Document edited(Document document, Collection<TextEdit> edits, Limits limits) {
        String text = TextEdit.apply(sourceOf(document).text(), edits);
        return Document.of(Encoding.encodeLike(document.bytes(), text), document.name(), limits);
    }

    /** Writes some files, or none if one of them is read-only. */
    public static void writeAll(List<EditedFile> files) throws IOException {
        for (EditedFile file : files) {
            FileUpdate.checkWritable(Path.of(file.before().name()));
        }
        for (EditedFile file : files) {
            file.write();
        }
    }

    @Override
    public void write() throws IOException {
        Path file = Path.of(before.name());
        try (FileUpdate update = FileUpdate.open(file)) {
            byte[] now = Files.readAllBytes(file);
            // Two links may lead to one file.
            if (!Arrays.equals(now, after.bytes())) {
                if (!Arrays.equals(now, before.bytes())) {
                    throw WriteGuard.refusal(
                            file, "the file has been changed since it was read; run the command again");
                }
                update.write(sourceOf(after).text(), false);
            }
        }
    }
}
