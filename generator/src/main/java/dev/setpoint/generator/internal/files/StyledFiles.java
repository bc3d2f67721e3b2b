package dev.setpoint.generator.internal.files;

import dev.setpoint.generator.internal.analysis.PlacedSchema;
import dev.setpoint.generator.internal.java.ValidatorFiles;
import dev.setpoint.generator.spi.style.StyleWriter;
import dev.setpoint.schema.spi.report.Findings;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The classes of another style, and validators that bind to them. */
public record StyledFiles(List<PlacedSchema> schemas, StyleWriter.Classes classes) {

    public static StyledFiles of(
            StyleWriter style, List<PlacedSchema> schemas, OutputFolders targets, Findings findings) {
        return new StyledFiles(schemas, style.write(List.copyOf(schemas), targets.validators() != null, findings));
    }

    /** Whether validators are wanted, and no schema has a root to check. */
    public boolean lacksDocuments(OutputFolders targets) {
        return targets.validators() != null
                && schemas.stream().noneMatch(schema -> schema.model().json().has("$ref"));
    }

    public void addTo(PendingFiles output, OutputFolders targets) throws IOException {
        if (targets.classes() != null) {
            output.add(targets.classes(), classes.sources());
        }
        OutputFolders.Validators folders = targets.validators();
        if (folders != null) {
            ValidatorFiles files = new ValidatorFiles(folders.packageName(), this::namesIn);
            for (PlacedSchema schema : schemas) {
                String type = classes.documents().get(schema);
                if (type != null) {
                    files.add(schema.root(), type.substring(type.lastIndexOf('.') + 1), type, false);
                } else if (schema.root().sole() && schema.model().json().has("$ref")) {
                    // A document that is a scalar, or anything at all, has no class.
                    files.add(schema.root(), "Document", Object.class.getName(), false);
                }
            }
            output.add(folders.sources(), files.sources());
            output.add(folders.resources(), files.resources());
        }
    }

    private Set<String> namesIn(String packageName) {
        String folder = packageName.replace('.', '/') + "/";
        return classes.sources().keySet().stream()
                .filter(path -> path.startsWith(folder) && path.indexOf('/', folder.length()) < 0)
                .map(path -> path.substring(folder.length(), path.length() - ".java".length()))
                .collect(Collectors.toSet());
    }
}
