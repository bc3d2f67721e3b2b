package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.archive.FileTree;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.names.margo.ApplicationMetadataFields;
import dev.setpoint.validator.spi.names.margo.CatalogFields;
import dev.setpoint.validator.spi.names.margo.ListingFields;
import dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that a description's catalogue entry names are in its package. */
public final class PackageResources {
    private static final RuleId MISSING = RuleId.of("package.missing-file");
    private static final List<String> FILES = List.of(
            ListingFields.ICON,
            ListingFields.DESCRIPTION_FILE,
            ListingFields.RELEASE_NOTES,
            ListingFields.LICENSE_FILE);

    private PackageResources() {}

    /** Only a {@code margo.yaml} with a {@code resources} folder beside it is taken for a whole package. */
    public static void check(Description description, Findings findings) {
        Path file = pathOf(description.root().source().name());
        if (file == null
                || !file.endsWith("margo.yaml")
                || !Files.isRegularFile(file)
                || !Files.isDirectory(file.resolveSibling("resources"))) {
            return;
        }
        Node listing = description
                .root()
                .at(
                        ApplicationDescriptionFields.METADATA,
                        ApplicationMetadataFields.CATALOG,
                        CatalogFields.APPLICATION);
        for (String field : FILES) {
            Node name = listing.get(field);
            if (Soundness.isSoundText(name, findings)
                    && !name.text().isEmpty()
                    && !name.text().contains("://")
                    && !isInPackage(file, name.text())) {
                findings.warning(
                        MISSING,
                        name,
                        findings.quote(name) + " is not a file of this package",
                        "add the file, or correct its path, which starts at the folder of `margo.yaml`");
            }
        }
    }

    private static boolean isInPackage(Path description, String name) {
        Path relative = FileTree.resolve("", name).map(PackageResources::pathOf).orElse(null);
        return relative != null && Files.isRegularFile(description.resolveSibling(relative));
    }

    private static @Nullable Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            return null;
        }
    }
}
