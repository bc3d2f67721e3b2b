package dev.setpoint.planner.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One published version of a client's desired state: the state manifest, the deployments, and their archive. */
public final class Bundle {
    static final String MANIFEST = "manifest.json";
    static final String ARCHIVE = "bundle.tar.gz";
    static final String ARCHIVE_TYPE = "application/vnd.margo.bundle.v1+tar+gzip";
    static final String DEPLOYMENTS = "deployments";
    static final String MANIFEST_TYPE = "application/vnd.margo.manifest.v1+json";

    private final BigInteger manifestVersion;
    private final Artifact manifest;
    private final @Nullable Artifact archive;
    private final Map<String, Artifact> deployments;
    private final List<String> inputs;

    Bundle(
            BigInteger manifestVersion,
            byte[] manifest,
            @Nullable Artifact archive,
            Map<String, Artifact> deployments,
            List<String> inputs) {
        this.inputs = List.copyOf(inputs);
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
     *
     * @throws IOException also if a file that this bundle was made from, or one of no bundle, would be lost
     */
    public void writeTo(Path folder) throws IOException {
        List<PlannedFile> files = new ArrayList<>();
        deployments.forEach((id, deployment) ->
                files.add(PlannedFile.of(pathOf(id), deployment.bytes()).secretIf(holdsSecret(deployment))));
        boolean anySecret = files.stream().anyMatch(file -> file.mode().isPresent());
        archive()
                .ifPresent(packed ->
                        files.add(PlannedFile.of(ARCHIVE, packed.bytes()).secretIf(anySecret)));
        files.add(PlannedFile.of(MANIFEST, manifest.bytes()));
        try (FolderWriter writer = FolderWriter.open(folder, inputs)) {
            Set<String> earlier = PublishedFiles.in(folder);
            files.replaceAll(file -> file.replacing((in, existing) -> earlier.contains(file.path())));
            Set<String> obsolete = new TreeSet<>(earlier);
            files.forEach(file -> obsolete.remove(file.path()));
            writer.write(files, List.copyOf(obsolete));
        }
    }

    @Override
    public String toString() {
        return "manifest version " + manifestVersion + " with " + Words.count(deployments.size(), "deployment");
    }

    private static boolean holdsSecret(Artifact deployment) {
        Node root = ParsedDocument.partsOf(Document.of(deployment.bytes(), "deployment"))
                .get(0)
                .root();
        // One that is past the default limits is not looked into.
        return !root.exists() || Secrets.showsIn(root);
    }

    static String fileName(String deploymentId) {
        return deploymentId + ".yaml";
    }

    static String pathOf(String deploymentId) {
        return DEPLOYMENTS + "/" + fileName(deploymentId);
    }
}
