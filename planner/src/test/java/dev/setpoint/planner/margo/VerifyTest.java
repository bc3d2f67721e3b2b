package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.OTHER_ID;
import static dev.setpoint.planner.margo.Samples.deployment;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyTest {
    private static final Document DEPLOYMENT = deployment("helm", "");
    private static final String FILE = "deployments/" + ID + ".yaml";

    @TempDir
    Path folder;

    private Bundle bundle;

    @BeforeEach
    void writeBundle() throws IOException {
        bundle = Bundler.create().bundle(List.of(DEPLOYMENT)).orElseThrow();
        bundle.writeTo(folder);
    }

    @ParameterizedTest
    @CsvSource({FILE + ", /deployments/0/digest", "bundle.tar.gz, /bundle/digest"})
    void catchesAChangedByte(String name, String pointer) throws IOException {
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        bytes[bytes.length / 2] ^= 1;
        Files.write(folder.resolve(name), bytes);

        assertThat(verify().report().findings()).singleElement().satisfies(finding -> {
            assertThat(finding.pointer()).isEqualTo(pointer);
            assertThat(finding.message())
                    .isEqualTo("`" + name + "` has changed: its digest is "
                            + Artifact.ofDeployment(bytes).digest());
        });
    }

    @ParameterizedTest
    @CsvSource({
        FILE + ", `" + FILE + "` is listed but not there",
        "bundle.tar.gz, `bundle.tar.gz` is listed but not there",
        "manifest.json, the manifest is not there"
    })
    void catchesAMissingFile(String name, String message) throws IOException {
        Files.delete(folder.resolve(name));

        assertThat(messages(verify())).containsExactly(message + " [bundle.missing-file]");
    }

    @Test
    void catchesExtraFilesButForHiddenOnesAtTheTop() throws IOException {
        for (String name : List.of("deployments/.more.yaml", "notes.txt", ".gitignore")) {
            Files.writeString(folder.resolve(name), "");
        }

        assertThat(messages(verify()))
                .containsExactly(
                        "`deployments/.more.yaml` is not listed in the manifest [bundle.extra-file]",
                        "`notes.txt` is not listed in the manifest [bundle.extra-file]");
    }

    @Test
    void changedManifestNeedsAHigherVersion() throws IOException {
        BundleVerifier verifier = BundleVerifier.builder()
                .previous(Document.of(bundle.manifest().bytes(), "previous.json"))
                .build();
        assertThat(messages(verifier.verify(folder))).isEmpty();

        Bundler.create()
                .bundle(List.of(deployment("compose", "")))
                .orElseThrow()
                .writeTo(folder);

        assertThat(messages(verifier.verify(folder)))
                .containsExactly("the manifest has changed, but version `1` is not above `1` [manifest.version]");
    }

    @Test
    void archiveOfAnotherToolMayNameItsFilesFreely() throws IOException {
        Checked<Bundle> verified = fetched(ID, archive(new TarArchiveEntry("./"), file("./shop.yml")));

        assertThat(verified.orElseThrow().deployments()).isEqualTo(bundle.deployments());
    }

    @Test
    void archiveHoldsExactlyTheListedFilesAtItsRoot() throws IOException {
        TarArchiveEntry link = new TarArchiveEntry("link.yaml", TarConstants.LF_SYMLINK);
        link.setLinkName("a.yaml");

        assertThat(messages(fetched(ID, archive(file("a.yaml"), file("copy.yaml"), file("../up.yaml"), link))))
                .containsExactly(
                        "`copy.yaml` in `bundle.tar.gz` is not listed in the manifest [bundle.extra-file]",
                        "`../up.yaml` in `bundle.tar.gz` is not a plain file at its root [bundle.extra-file]",
                        "`link.yaml` in `bundle.tar.gz` is not a plain file at its root [bundle.extra-file]");
        assertThat(messages(fetched(ID, archive())))
                .containsExactly(
                        "deployment `" + ID + "` in `bundle.tar.gz` is listed but not there [bundle.missing-file]");
    }

    @Test
    void listedIdMustBeTheDocumentsOwn() throws IOException {
        assertThat(messages(fetched(OTHER_ID, archive(file("a.yaml")))))
                .containsExactly("the file listed for `" + OTHER_ID + "` has the id `" + ID + "` [bundle.id-mismatch]");
    }

    @Test
    void damagedArchiveIsAFindingEvenIfItsDigestIsListed() throws IOException {
        byte[] whole = archive(file("a.yaml"));
        byte[] twice = Arrays.copyOf(whole, whole.length * 2);
        System.arraycopy(whole, 0, twice, whole.length, whole.length);

        assertThat(messages(fetched(ID, Arrays.copyOf(whole, whole.length - 6))))
                .containsExactly("`bundle.tar.gz` is not a gzipped tar: it is cut short [bundle.damaged-archive]");
        assertThat(messages(fetched(ID, twice)))
                .containsExactly("`bundle.tar.gz` is not a gzipped tar: data follows its end [bundle.damaged-archive]");
        assertThat(fetched(ID, "text".getBytes(UTF_8)).value()).isEmpty();
    }

    @Test
    void stopsReadingAtTheSizeLimit() throws IOException {
        assertThat(messages(BundleVerifier.builder().maxBundleSize(1000).build().verify(folder)))
                .containsExactly("`bundle.tar.gz` unpacks to more than 1000 bytes [bundle.too-large]");
    }

    private Checked<Bundle> verify() throws IOException {
        return BundleVerifier.create().verify(folder);
    }

    /** Verifies an archive against a manifest that lists it, and the one deployment under some id. */
    private static Checked<Bundle> fetched(String id, byte[] archive) {
        byte[] manifest = ManifestFiles.write(
                BigInteger.ONE,
                new Artifact(archive, Bundle.ARCHIVE_TYPE),
                new TreeMap<>(Map.of(id, Artifact.of(DEPLOYMENT))),
                "/api/v1");
        return BundleVerifier.create().verify(Document.of(manifest, "manifest.json"), archive);
    }

    private static TarArchiveEntry file(String name) {
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(DEPLOYMENT.bytes().length);
        return entry;
    }

    private static byte[] archive(TarArchiveEntry... entries) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(packed))) {
            for (TarArchiveEntry entry : entries) {
                tar.putArchiveEntry(entry);
                tar.write(DEPLOYMENT.bytes(), 0, (int) entry.getSize());
                tar.closeArchiveEntry();
            }
        }
        return packed.toByteArray();
    }

    private static List<String> messages(Checked<Bundle> verified) {
        return verified.report().findings().stream()
                .map(finding -> finding.message() + " [" + finding.rule() + "]")
                .toList();
    }
}
