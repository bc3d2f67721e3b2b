package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.OTHER_ID;
import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.deploymentText;
import static dev.setpoint.planner.margo.Samples.findings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundleTest {
    /** Written by the first release. It is never made again: every later one must verify it, and write it alike. */
    private static final Path STORED = Path.of("src/test/resources/bundles/0.1.0");

    private static final Document ONE =
            Document.of("\ufeff# kept\r\n" + deploymentText("helm", "").replace("\n", "\r\n"), "one.yaml");
    private static final Document TWO =
            Document.of(deploymentText("compose", "").replace(ID, OTHER_ID), "two.yaml");

    @TempDir
    Path folder;

    @Test
    void storedBundleStillVerifiesAndIsWrittenAlike() throws IOException {
        Bundle stored = BundleVerifier.create().verify(STORED).orElseThrow();
        Bundle again = Bundler.create().bundle(STORED).orElseThrow();

        assertThat(again.deployments()).isEqualTo(stored.deployments()).hasSize(1);
        // How well the tar is compressed is up to the platform's zlib.
        assertThat(tar(again)).isEqualTo(tar(stored));
        assertThat(withoutArchive(again)).isEqualTo(withoutArchive(stored));
    }

    @Test
    void partsHaveTheirExactBytesEtagsAndMediaTypes() {
        Bundle bundle = Bundler.builder()
                .urlPrefix("/api/v1/clients/7/")
                .build()
                .bundle(List.of(ONE))
                .orElseThrow();
        Artifact deployment = bundle.deployments().get(ID);
        Artifact archive = bundle.archive().orElseThrow();

        assertThat(deployment.bytes()).isEqualTo(ONE.bytes());
        assertThat(deployment.etag()).isEqualTo("\"" + deployment.digest() + "\"");
        assertThat(List.of(bundle.manifest(), archive, deployment))
                .map(Artifact::mediaType)
                .containsExactly(
                        "application/vnd.margo.manifest.v1+json",
                        "application/vnd.margo.bundle.v1+tar+gzip",
                        "application/yaml");
        assertThat(new String(bundle.manifest().bytes(), UTF_8))
                .isEqualTo("""
                        {"bundle":{"digest":"%1$s","mediaType":"application/vnd.margo.bundle.v1+tar+gzip","sizeBytes":%2$s,\
                        "url":"/api/v1/clients/7/bundles/%1$s"},"deployments":[{"deploymentId":"%3$s","digest":"%4$s",\
                        "sizeBytes":%5$s,"url":"/api/v1/clients/7/deployments/%3$s/%4$s"}],"manifestVersion":1}\
                        """.formatted(archive.digest(), archive.size(), ID, deployment.digest(), deployment.size()));
    }

    @Test
    void orderOfTheInputDoesNotMatter() {
        assertThat(bundle(ONE, TWO).manifest()).isEqualTo(bundle(TWO, ONE).manifest());
    }

    @Test
    void equalModelsGiveEqualArtifacts() {
        assertThat(Artifact.of(Document.ofModel(data(TWO), "a")))
                .isEqualTo(Artifact.of(Document.ofModel(data(TWO), "b")));
    }

    @Test
    void eachDocumentOfAFileIsADeploymentOfItsOwn() {
        Bundle bundle = bundle(Document.of(deploymentText("helm", "") + "---\n" + Samples.text(TWO), "both.yaml"));

        assertThat(bundle.deployments()).containsOnlyKeys(ID, OTHER_ID);
        assertThat(findings(BundleVerifier.create()
                        .verify(
                                manifestOf(bundle),
                                bundle.archive().orElseThrow().bytes())))
                .isEmpty();
    }

    @Test
    void rollbackIsOldContentUnderAHigherVersion() {
        Bundle first = bundle(ONE);
        Bundle second = after(manifestOf(first), ONE, TWO).orElseThrow();
        Bundle third = after(manifestOf(second), ONE).orElseThrow();

        assertThat(third.manifestVersion()).isEqualTo(3);
        assertThat(third.archive()).isEqualTo(first.archive());
    }

    @Test
    void versionsUseAllSixtyFourBits() {
        String empty = "{\"manifestVersion\": %s, \"bundle\": null, \"deployments\": []}";

        Bundle last = after(Document.of(empty.formatted("18446744073709551614"), "m.json"), ONE)
                .orElseThrow();

        assertThat(last.manifestVersion()).isEqualTo(new BigInteger("18446744073709551615"));
        assertThat(findings(after(Document.of(empty.formatted(last.manifestVersion()), "m.json"), ONE)))
                .containsExactly(
                        "m.json:1:21: error: no version can follow 18446744073709551615 [manifest.last-version]");
    }

    @Test
    void writingOverABundleRemovesWhatItNoLongerHas() throws IOException {
        bundle(ONE, TWO).writeTo(folder);
        bundle(TWO).writeTo(folder);
        assertThat(BundleVerifier.create().verify(folder).orElseThrow().deployments())
                .containsOnlyKeys(OTHER_ID);

        Bundler.builder()
                .allowEmpty(true)
                .build()
                .bundle(List.of())
                .orElseThrow()
                .writeTo(folder);
        assertThat(Files.readString(folder.resolve("manifest.json")))
                .isEqualTo("{\"bundle\":null,\"deployments\":[],\"manifestVersion\":1}");
        assertThat(BundleVerifier.create().verify(folder).orElseThrow().archive())
                .isEmpty();
    }

    @Test
    void refusesNothingAndOneIdTwice() {
        assertThat(findings(Bundler.create().bundle(List.of())))
                .containsExactly(":1:1: error: there is no deployment to bundle [bundle.empty]");
        assertThat(findings(Bundler.create().bundle(List.of(TWO, TWO))))
                .containsExactly("two.yaml:1:5: error: the state already has the deployment `" + OTHER_ID
                        + "`, from two.yaml:1 [deployment.duplicate-id]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"api", "/a b", "/a?b", "/a#b", "https://user:pw@example.com"})
    void refusesAPrefixThatMakesNoUrl(String prefix) {
        assertThatIllegalArgumentException().isThrownBy(Bundler.builder().urlPrefix(prefix)::build);
    }

    private static Bundle bundle(Document... deployments) {
        return Bundler.create().bundle(List.of(deployments)).orElseThrow();
    }

    private static Checked<Bundle> after(Document previous, Document... deployments) {
        return Bundler.builder().previous(previous).build().bundle(List.of(deployments));
    }

    private static Document manifestOf(Bundle bundle) {
        return Document.of(bundle.manifest().bytes(), "manifest.json");
    }

    private static byte[] tar(Bundle bundle) throws IOException {
        return new GZIPInputStream(
                        new ByteArrayInputStream(bundle.archive().orElseThrow().bytes()))
                .readAllBytes();
    }

    private static String withoutArchive(Bundle bundle) {
        Artifact archive = bundle.archive().orElseThrow();
        return new String(bundle.manifest().bytes(), UTF_8)
                .replace(archive.digest(), "")
                .replaceFirst(":" + archive.size() + ",", "");
    }
}
