package dev.setpoint.planner.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.archive.Tarball;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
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

    static Bundle of(
            BigInteger version, SortedMap<String, Artifact> deployments, String urlPrefix, List<String> inputs) {
        Artifact archive = deployments.isEmpty() ? null : pack(deployments);
        return new Bundle(
                version, ManifestFiles.write(version, archive, deployments, urlPrefix), archive, deployments, inputs);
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
        try (FolderWriter writer = FolderWriter.open(folder, inputs)) {
            List<PlannedFile> files = new ArrayList<>();
            List<String> obsolete = new ArrayList<>();
            plan(folder, "", files, obsolete);
            writer.write(files, obsolete);
        }
    }

    /**
     * Adds the files to write, and those of the bundle there before that are to be removed.
     *
     * @param below what the paths start with inside the folder
     */
    void plan(Path folder, String below, List<PlannedFile> files, List<String> obsolete) throws IOException {
        Set<String> earlier = new TreeSet<>(PublishedFiles.in(folder.resolve(below)));
        Map<String, Artifact> parts = new LinkedHashMap<>();
        Set<String> secret = new HashSet<>();
        deployments.forEach((id, deployment) -> {
            parts.put(pathOf(id), deployment);
            if (holdsSecret(deployment)) {
                secret.addAll(List.of(pathOf(id), ARCHIVE));
            }
        });
        archive().ifPresent(packed -> parts.put(ARCHIVE, packed));
        parts.put(MANIFEST, manifest);
        parts.forEach((path, part) -> {
            boolean ours = earlier.remove(path);
            files.add(PlannedFile.of(below + path, part.bytes())
                    .secretIf(secret.contains(path))
                    .replacing((in, existing) -> ours));
        });
        earlier.forEach(path -> obsolete.add(below + path));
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

    private static Artifact pack(Map<String, Artifact> deployments) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        deployments.forEach((id, deployment) -> files.put(fileName(id), deployment.bytes()));
        return new Artifact(Tarball.pack(files), ARCHIVE_TYPE);
    }
}
