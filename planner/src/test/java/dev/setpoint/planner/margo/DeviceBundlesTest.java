package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.OTHER_ID;
import static dev.setpoint.planner.margo.Samples.deployment;
import static dev.setpoint.planner.margo.Samples.deploymentText;
import static dev.setpoint.planner.margo.Samples.findings;
import static dev.setpoint.planner.margo.Samples.line;
import static dev.setpoint.planner.margo.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.setpoint.model.margo.pr1.StateManifest;
import dev.setpoint.planner.Converter;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeviceBundlesTest {
    private static final String THIRD_ID = "7c1d9e20-11aa-4b3c-8d4e-5f6a7b8c9d0e";

    @TempDir
    Path folder;

    @Test
    void gatewayHasItsChildrenAndOnlyAChangedClientGetsANewVersion() throws IOException {
        publish(Bundler.create(), on("gw", ID), on("gw/*", OTHER_ID), on("solo", THIRD_ID));
        byte[] solo = Files.readAllBytes(folder.resolve("solo/manifest.json"));

        DeviceBundles second =
                publish(Bundler.create(), on("gw", ID), on("solo", THIRD_ID)).orElseThrow();

        assertThat(second.changed()).containsExactly("gw");
        assertThat(folder.resolve("solo/manifest.json")).hasBinaryContent(solo);
        assertThat(BundleVerifier.create().verify(folder.resolve("gw")).orElseThrow())
                .hasToString("manifest version 2 with 1 deployment");
    }

    @Test
    void clientWithoutDeploymentsIsEmptiedOnlyWhenThatIsAllowed() throws IOException {
        publish(Bundler.create(), on("a", ID), on("b", OTHER_ID));

        assertThat(publish(Bundler.create(), on("a", ID)).report().findings())
                .map(Finding::rule)
                .containsExactly("bundle.left-behind");
        assertThat(publish(Bundler.builder().allowEmpty(true).build(), on("a", ID))
                        .orElseThrow()
                        .changed())
                .containsExactly("b");
        assertThat(BundleVerifier.create().verify(folder.resolve("b")).orElseThrow())
                .hasToString("manifest version 2 with 0 deployments");
    }

    @Test
    void damagedManifestOrUnsafeIdStopsEverything() throws IOException {
        publish(Bundler.create(), on("a", ID));
        Files.writeString(folder.resolve("a/manifest.json"), "{\"manifestVersion\": 7,");

        assertThat(Bundler.create()
                        .bundlePerDevice(List.of(on("a", ID)), folder)
                        .value())
                .isEmpty();
        assertThat(Bundler.create()
                        .bundlePerDevice(List.of(on("../a", ID)), Map.of())
                        .report()
                        .findings())
                .map(Finding::rule)
                .containsExactly("device.unsafe-id");
    }

    @Test
    void twoRunsAtOnceCannotShareAVersion() throws IOException {
        DeviceBundles stale =
                Bundler.create().bundlePerDevice(List.of(on("a", ID)), folder).orElseThrow();
        publish(Bundler.create(), on("a", OTHER_ID));

        assertThatIOException().isThrownBy(() -> stale.writeTo(folder));
    }

    @Test
    void urlPrefixNamesEachClient() {
        Bundler bundler =
                Bundler.builder().urlPrefix("/api/v1/clients/{device}").build();

        Bundle bundle = bundler.bundlePerDevice(List.of(on("gw/a", ID)), Map.of())
                .orElseThrow()
                .bundles()
                .get("gw");

        assertThat(new String(bundle.manifest().bytes(), StandardCharsets.UTF_8))
                .contains("\"/api/v1/clients/gw/bundles/");
    }

    @Test
    void oneBundleForUnrelatedDevicesGetsAWarning() {
        assertThat(findings(Bundler.create().bundle(List.of(on("gw", ID), on("gw/a", OTHER_ID)))))
                .isEmpty();
        assertThat(Bundler.create()
                        .bundle(List.of(on("a", ID), on("b", OTHER_ID), on("c", THIRD_ID)))
                        .report()
                        .findings())
                .map(Finding::rule)
                .containsExactly("bundle.several-devices");
    }

    @Test
    void bundleOfPr1IsReadAsPr1() {
        List<Document> pr1 = Converter.to("pr1").build().convert(on("a", ID)).orElseThrow();
        Checked<Bundle> plain = Bundler.create().bundle(pr1);
        Checked<Bundle> prefixed =
                Bundler.builder().urlPrefix("/api/v1/devices/a").build().bundle(pr1);

        assertThat(plain.report().findings()).map(Finding::rule).containsExactly("bundle.url-prefix");
        assertThat(Validator.create()
                        .read(manifestOf(plain.orElseThrow()), StateManifest.class)
                        .value())
                .isPresent();
        assertThat(findings(prefixed)).isEmpty();
        assertThat(Validator.create().read(manifestOf(prefixed.orElseThrow())).orElseThrow())
                .isInstanceOf(StateManifest.class);
    }

    @Test
    void deviceVerifiesEachDeploymentThatItFetches() {
        Document manifest =
                manifestOf(Bundler.create().bundle(List.of(on("a", ID))).orElseThrow());
        BundleVerifier verifier = BundleVerifier.create();

        assertThat(verifier.verifyDeployment(manifest, ID, on("a", ID).bytes())
                        .orElseThrow()
                        .bytes())
                .isEqualTo(on("a", ID).bytes());
        assertThat(verifier.verifyDeployment(manifest, ID, on("b", ID).bytes())
                        .report()
                        .findings())
                .map(Finding::rule)
                .containsExactly("manifest.digest");
        assertThat(verifier.verifyDeployment(
                                manifest, OTHER_ID, on("a", OTHER_ID).bytes())
                        .report()
                        .findings())
                .map(Finding::rule)
                .containsExactly("bundle.extra-file");
    }

    @Test
    void deviceGetsEachUnitWithTypes() {
        ComponentUnit helm = ComponentUnit.allIn(Samples.render(deployment("helm", line("p", "3", "a.b"))))
                .get(0);
        ComponentUnit compose = ComponentUnit.allIn(Samples.render(deployment("compose", line("p", "3", "A"))))
                .get(0);

        assertThat(List.of(
                        helm.deploymentId(),
                        helm.component(),
                        helm.location(),
                        helm.revision().orElseThrow()))
                .containsExactly(ID, "web", "oci://one.example.com/shop/web", "1.0.0+b7");
        assertThat(helm.helmValues()).contains(Map.of("a", Map.of("b", 3)));
        assertThat(helm.composeEnvironment()).isEmpty();
        assertThat(compose.composeEnvironment()).contains(Map.of("A", "3"));
    }

    private Checked<DeviceBundles> publish(Bundler bundler, Document... deployments) throws IOException {
        Checked<DeviceBundles> made = bundler.bundlePerDevice(List.of(deployments), folder);
        made.orElseThrow().writeTo(folder);
        return made;
    }

    private static Document manifestOf(Bundle bundle) {
        return Document.of(bundle.manifest().bytes(), "manifest.json");
    }

    private static Document on(String device, String id) {
        return yaml(
                deploymentText("helm", "").replace("edge-1", "'" + device + "'").replace(ID, id));
    }
}
