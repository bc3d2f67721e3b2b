package dev.setpoint.planner.margo;

import static dev.setpoint.validator.spi.names.margo.BundleFields.MEDIA_TYPE;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Manifest;
import dev.setpoint.validator.spi.names.margo.DeploymentEntryFields;
import dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads a state manifest, and writes one in the one way that we do. */
final class ManifestFiles {
    private static final RuleId EXHAUSTED = RuleId.of("manifest.last-version");
    private static final BigInteger LAST_VERSION = BigInteger.ONE.shiftLeft(64).subtract(BigInteger.ONE);

    private ManifestFiles() {}

    /** Checks a manifest; empty if it has errors. */
    static Optional<Manifest> read(Document document, Limits limits, Findings findings) {
        Findings own = new Findings();
        Node root = Margo.read(document, DocumentKind.MANIFEST, limits, own);
        findings.addAll(own.problems());
        return Optional.ofNullable(root).map(Manifest::new);
    }

    /** Writes keys in sorted order and no white space, as RFC 8785 does. These bytes are a stored format. */
    static byte[] write(
            BigInteger version, @Nullable Artifact archive, SortedMap<String, Artifact> deployments, String prefix) {
        ObjectNode manifest = JsonNodeFactory.instance.objectNode();
        if (archive == null) {
            manifest.putNull(StateManifestFields.BUNDLE);
        } else {
            manifest.putObject(StateManifestFields.BUNDLE)
                    .put(DeploymentEntryFields.DIGEST, archive.digest())
                    .put(MEDIA_TYPE, archive.mediaType())
                    .put(DeploymentEntryFields.SIZE_BYTES, archive.size())
                    .put(DeploymentEntryFields.URL, prefix + "/bundles/" + archive.digest());
        }
        ArrayNode entries = manifest.putArray(StateManifestFields.DEPLOYMENTS);
        deployments.forEach((id, deployment) -> entries.addObject()
                .put(DeploymentEntryFields.DEPLOYMENT_ID, id)
                .put(DeploymentEntryFields.DIGEST, deployment.digest())
                .put(DeploymentEntryFields.SIZE_BYTES, deployment.size())
                .put(DeploymentEntryFields.URL, prefix + "/deployments/" + id + "/" + deployment.digest()));
        manifest.put(StateManifestFields.MANIFEST_VERSION, version);
        return JsonWriter.compact(manifest).getBytes(StandardCharsets.UTF_8);
    }

    static boolean isUrlPrefix(String prefix) {
        try {
            URI url = new URI(prefix + "/bundles");
            return url.getRawUserInfo() == null
                    && url.getRawQuery() == null
                    && url.getRawFragment() == null
                    && (url.isAbsolute()
                            ? url.getRawAuthority() != null
                            : url.toString().startsWith("/"));
        } catch (URISyntaxException e) {
            return false;
        }
    }

    static BigInteger versionOf(Manifest manifest) {
        return NodeValues.number(manifest.version()).orElse(BigDecimal.ZERO).toBigInteger();
    }

    static BigInteger versionAfter(Manifest manifest, Findings findings) {
        if (versionOf(manifest).equals(LAST_VERSION)) {
            findings.error(
                    EXHAUSTED,
                    manifest.version(),
                    "no version can follow " + LAST_VERSION,
                    "onboard the device as a new client, whose versions start at 1");
        }
        return versionOf(manifest).add(BigInteger.ONE);
    }
}
