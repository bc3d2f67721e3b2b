package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.corpus;
import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.deployment;
import static dev.setpoint.planner.margo.Samples.deploymentText;
import static dev.setpoint.planner.margo.Samples.findings;
import static dev.setpoint.planner.margo.Samples.line;
import static dev.setpoint.planner.margo.Samples.render;
import static dev.setpoint.planner.margo.Samples.text;
import static dev.setpoint.planner.margo.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Converter;
import dev.setpoint.planner.Plan;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertTest {
    private static final String PR1 = """
            apiVersion: application.margo.org/v1alpha1
            kind: ApplicationDeployment
            metadata:
              annotations: {applicationId: shop, id: 5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5}
              name: shop
              namespace: plant
            spec:
              deploymentProfile:
                type: helm.v3
                components:
                  - name: web
                    properties: {repository: "oci://one.example.com/shop/web", revision: 1.0.0+b7, wait: true}
                  - name: db
                    properties: {repository: "oci://two.example.com/shop/db", revision: 2.0.0}
              parameters: {}
            """;

    private static final String DESCRIPTION = """
            apiVersion: margo.org/v1-alpha1
            kind: ApplicationDescription
            metadata: {id: shop, name: Shop, version: "1.10", catalog: {organization: [{name: Example}]}}
            x-example-extensions: {tier: 1}
            deploymentProfiles:
              - id: cluster
                type: helm.v3
                components:
                  - {name: web, properties: {repository: "oci://one.example.com/shop/web", revision: 1.0.0, wait: true}}
                requiredResources:
                  cpu: {cores: 1.5, architectures: [amd64]}
                  memory: 1Gi
                  peripherals: [{type: gpu, manufacturer: Example}, {type: display}]
                  interfaces: [{type: usb}]
            """;

    @Test
    void pr1BecomesRc3WithADeviceId() {
        Checked<List<Document>> converted =
                Converter.to("rc3").deviceId("edge-1").build().convert(yaml(PR1));

        assertThat(findings(converted)).isEmpty();
        assertThat(data(converted.orElseThrow().get(0))).isEqualTo(data(deployment("helm", "")));
    }

    @Test
    void deviceIdIsNeitherInventedNorDroppedSilently() {
        assertThat(findings(convert(yaml(PR1), "rc2")))
                .containsExactly(
                        "in.yaml:3:1: error: rc2 needs a `deviceId`, and this deployment names no device [convert.lacking]");

        Checked<List<Document>> down = convert(deployment("helm", ""), "pr1");
        assertThat(findings(down))
                .containsExactly(
                        "in.yaml:2:42: warning: pr1 cannot hold `deviceId`, so it is left out [convert.dropped]");
        assertThat(data(down.orElseThrow().get(0))).isEqualTo(data(PR1));
    }

    @Test
    void composePackageHasNoAddressInTheOtherRevision() {
        assertThat(findings(convert(deployment("compose", ""), "rc2")))
                .containsExactly(
                        "in.yaml:9:22: error: rc2 needs a `packageLocation` for `web`, and cannot hold its `repository` and `revision` [convert.lacking]",
                        "in.yaml:12:11: error: rc2 needs a `packageLocation` for `db`, and cannot hold its `repository` and `revision` [convert.lacking]");
    }

    @Test
    void whatTheTargetsSchemaRefusesIsReportedInTheOriginal() {
        Document web = yaml(PR1.replace("oci://two.example.com/shop/db", "https://two.example.com/shop"));

        assertThat(findings(Converter.to("rc3").deviceId("edge-1").build().convert(web)))
                .containsExactly(
                        "in.yaml:14:34: error: in rc3, `repository` must be an OCI repository, but is `https://two.example.com/shop` [convert.refused]");
    }

    @Test
    void bareValuesKeepTheirSpelling() {
        Document before =
                deployment("helm", line("a", "007", "a") + line("b", "1.10", "b") + line("c", "[0x1F, 1e3]", "c"));

        Document after = convert(before, "rc2").orElseThrow().get(0);

        assertThat(Plan.between(render(before), render(after)).changes()).isEmpty();
    }

    @Test
    void equipmentBecomesEligibilityRulesAndComesBack() {
        Checked<List<Document>> up = convert(yaml(DESCRIPTION), "rc3");
        Checked<List<Document>> back = convert(up.orElseThrow().get(0), "pr1");

        assertThat(findings(up))
                .containsExactly(
                        "in.yaml:13:7: warning: rc3 writes `peripherals` as expressions of `eligibilityRules` [convert.rewritten]",
                        "in.yaml:14:7: warning: rc3 writes `interfaces` as expressions of `eligibilityRules` [convert.rewritten]");
        assertThat(findings(back)).isEmpty();
        assertThat(data(back.orElseThrow().get(0))).isEqualTo(data(DESCRIPTION));
    }

    @Test
    void rc2HasOneNameForTheArchitectureThatPr1HasTwoFor() {
        Checked<List<Document>> converted = convert(yaml(DESCRIPTION.replace("[amd64]", "[x86_64, amd64]")), "rc2");

        assertThat(findings(converted))
                .containsExactly("in.yaml:11:41: warning: rc2 writes `x86_64` as `amd64` [convert.rewritten]");
        assertThat(data(converted.orElseThrow().get(0)))
                .isEqualTo(data(convert(yaml(DESCRIPTION), "rc2").orElseThrow().get(0)));
    }

    @Test
    void constraintsOfADeploymentHaveNoPlaceBeforeRc3() {
        String constrained = deploymentText("helm", "")
                .replace(
                        "    components:",
                        "    deviceConstraints: {capacityRequirements: {memory: 1Gi}}\n    components:");

        Checked<List<Document>> converted = convert(yaml(constrained), "rc2");

        assertThat(findings(converted))
                .containsExactly(
                        "in.yaml:7:5: warning: rc2 cannot hold `deviceConstraints`, so it is left out [convert.dropped]");
        assertThat(text(converted.orElseThrow().get(0))).doesNotContain("deviceConstraints");
    }

    @ParameterizedTest
    @CsvSource({
        "deployment/pr1-DesiredState-001.yaml, rc3, pr1",
        "deployment/pr1-DesiredState-002.yaml, rc2, pr1",
        "deployment/rc2-DesiredState-002.yaml, pr1, rc2",
        "description/rc2-thirdparty-edge-app.yaml, pr1, rc2"
    })
    void upstreamDocumentsSurviveThereAndBack(String name, String there, String back) throws IOException {
        Document original = corpus(name);

        // The reference client cannot parse the quoted `wait` of upstream's examples.
        assertThat(data(forEdge01(forEdge01(original, there), back)))
                .isEqualTo(data(text(original).replace("wait: \"true\"", "wait: true")));
    }

    @Test
    void upstreamDescriptionIsValidInRc2AndLosesOnlyASynonym() throws IOException {
        Document original = corpus("description/pr1-ApplicationDescription-002.yaml");

        Document there = forEdge01(original, "rc2");

        assertThat(Validator.builder().revision("rc2").build().validate(there).findings())
                .isEmpty();
        assertThat(data(forEdge01(there, "pr1"))).isEqualTo(data(text(original).replaceFirst(" *- x86_64.*\\R", "")));
    }

    @ParameterizedTest
    @CsvSource({"deployment/draft-DesiredState-002.yaml, pr1", "deployment/mixed-DesiredState-001.yaml, rc3"})
    void draftAndMixedDocumentsComeOutInOneRevision(String name, String revision) throws IOException {
        Document converted = forEdge01(corpus(name), revision);

        assertThat(Validator.builder()
                        .revision(revision)
                        .build()
                        .validate(converted)
                        .findings())
                .isEmpty();
        assertThat(Plan.between(render(corpus(name)), render(converted)).changes())
                .isEmpty();
    }

    private static Document forEdge01(Document document, String revision) {
        return Converter.to(revision)
                .deviceId("edge-01")
                .build()
                .convert(document)
                .orElseThrow()
                .get(0);
    }

    private static Checked<List<Document>> convert(Document document, String revision) {
        return Converter.to(revision).build().convert(document);
    }
}
