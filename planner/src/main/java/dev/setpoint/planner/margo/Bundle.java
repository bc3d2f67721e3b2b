package dev.setpoint.planner.margo;

import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.DEPLOYMENT_ID;
import static dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields.BUNDLE;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One published version of a client's desired state: the state manifest, the deployments, and their archive. */
public final class Bundle {
    static final String MANIFEST = "manifest.json";
    static final String ARCHIVE = "bundle.tar.gz";
    static final String DEPLOYMENTS = "deployments";
    static final String MANIFEST_TYPE = "application/vnd.margo.manifest.v1+json";

    private final BigInteger manifestVersion;
    private final Artifact manifest;
    private final @Nullable Artifact archive;
    private final Map<String, Artifact> deployments;

    Bundle(BigInteger manifestVersion, byte[] manifest, @Nullable Artifact archive, Map<String, Artifact> deployments) {
        this.manifestVersion = manifestVersion;
        this.manifest = new Artifact(manifest, MANIFEST_TYPE);
        this.archive = archive;
        this.deployments = Collections.unmodifiableMap(new TreeMap<>(deployments));
    }

    /** Returns the version, from 1 to 2<sup>64</sup>-1. */
    public BigInteger manifestVersion() {
        return manifestVersion;
    }

    public Artifact manifest() {
        return manifest;
    }

    /** Returns the gzipped tar of all deployments. A bundle without deployments has none. */
    public Optional<Artifact> archive() {
        return Optional.ofNullable(archive);
    }

    /** Returns each deployment's exact bytes, by deployment id and in the order of the ids. */
    public Map<String, Artifact> deployments() {
        return deployments;
    }

    /**
     * Writes {@code manifest.json}, {@code bundle.tar.gz} and {@code deployments/<id>.yaml}. A bundle that is already in
     * the folder is replaced in one step, so that it stays whole if this fails or the process is killed. Other files are
     * left alone.
     */
    public void writeTo(Path folder) throws IOException {
        List<PlannedFile> files = new ArrayList<>();
        deployments.forEach((id, deployment) -> files.add(PlannedFile.of(pathOf(id), deployment.bytes())));
        archive().ifPresent(packed -> files.add(PlannedFile.of(ARCHIVE, packed.bytes())));
        files.add(PlannedFile.of(MANIFEST, manifest.bytes()));
        FolderWriter.write(folder, files, obsoleteIn(folder));
    }

    @Override
    public String toString() {
        return "manifest version " + manifestVersion + " with " + Words.count(deployments.size(), "deployment");
    }

    static String fileName(String deploymentId) {
        return deploymentId + ".yaml";
    }

    static String pathOf(String deploymentId) {
        return DEPLOYMENTS + "/" + fileName(deploymentId);
    }

    /** Returns the files that the folder's own manifest lists, and this bundle does not have. */
    private List<String> obsoleteIn(Path folder) throws IOException {
        List<String> obsolete = new ArrayList<>();
        if (Files.isRegularFile(folder.resolve(MANIFEST))) {
            Node earlier = ParsedDocument.partsOf(Document.read(folder.resolve(MANIFEST)))
                    .get(0)
                    .root();
            for (Node entry : earlier.get(StateManifestFields.DEPLOYMENTS).items()) {
                String id = entry.get(DEPLOYMENT_ID).text();
                if (id.matches("[-0-9a-fA-F]{36}") && !deployments.containsKey(id)) {
                    obsolete.add(pathOf(id));
                }
            }
            if (archive == null && earlier.get(BUNDLE).hasValue()) {
                obsolete.add(ARCHIVE);
            }
        }
        return obsolete;
    }
}
