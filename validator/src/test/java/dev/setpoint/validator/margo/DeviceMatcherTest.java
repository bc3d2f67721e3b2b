package dev.setpoint.validator.margo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.internal.margo.Examples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceMatcherTest {
    private static final String CAMERA = "{key: /type, operator: In, values: [camera]}";
    private static final String G4 = "{key: /model, operator: In, values: [G4]}";
    private static final String SPEAKER = "{key: /type, operator: In, values: [speaker]}";

    @Test
    void namesTheProfilesThatFit() {
        DeviceMatcher matcher =
                DeviceMatcher.of(Examples.document("description-pr1.yaml")).orElseThrow();

        assertThat(matcher.match(Examples.document("device-pr1.json")))
                .isEqualTo(new DeviceMatch(List.of("cluster"), new Report(1, 0, List.of())));
        assertThat(matcher.match(Examples.document(
                                "device-pr1.json",
                                "\"Standalone Cluster\"",
                                "\"Standalone Device\", \"Cluster Leader\""))
                        .profiles())
                .containsExactly("cluster", "single-host");
    }

    @Test
    void saysWhyNoProfileFits() {
        DeviceMatch match = DeviceMatcher.of(Examples.document("description-pr1.yaml"))
                .orElseThrow()
                .match(Examples.document("device-pr1.json", "16 Gi", "2 Gi"));

        assertThat(match.fits()).isFalse();
        assertThat(Examples.brief(match.report())).containsExactly("27 device.capacity", "31 device.unsupported-type");
    }

    @Test
    void refusesOtherDocuments() {
        assertThat(Examples.brief(
                        DeviceMatcher.of(Examples.document("status-rc3.json")).report()))
                .containsExactly("1 option.wrong-document");
        assertThat(DeviceMatcher.of(Examples.document("helm-rc3.yaml"))
                        .orElseThrow()
                        .match(Document.of("{", "broken"))
                        .fits())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | /vendor                  | In, values: [Other, Example Computers]
            false | /vendor                  | In, values: [example computers]
            true  | /supportedRuntimes       | In, values: [oci]
            true  | /cpus/0/cores            | In, values: [8.0]
            false | /cpus/0/cores            | In, values: ["8"]
            true  | /otelCollector           | In, values: [true]
            false | /otelCollector           | In, values: [false]
            false | /peripherals             | In, values: [camera]
            true  | /vendor                  | NotIn, values: [Other]
            false | /supportedRuntimes       | NotIn, values: [custom, oci]
            false | /colour                  | NotIn, values: [red]
            false | /peripherals             | NotIn, values: [speaker]
            true  | /memory                  | Exists
            false | /colour                  | Exists
            false | /cpus/0                  | Exists
            false | /peripherals             | Exists
            true  | /cpus/2                  | DoesNotExist
            false | /memory                  | DoesNotExist
            false | /peripherals             | DoesNotExist
            true  | /cpus/0/cores            | Gt, values: [7.9]
            false | /cpus/0/cores            | Gt, values: [8]
            true  | /cpus/0/cores            | Lt, values: ["9"]
            false | /cpus/0/cores            | Lt, values: [8]
            false | /memory                  | Lt, values: [100]
            true  | example.com/zone         | In, values: [glazing]
            true  | buses                    | In, values: [modbus]
            false | buses                    | NotIn, values: [modbus]
            true  | floor                    | Gt, values: [1]
            false | vendor                   | Exists
            """)
    void operatorsFollowTheirTable(boolean eligible, String key, String test) {
        String selector = key.startsWith("/") ? "propertySelector" : "labelSelector";

        assertThat(isEligible(selector, "{key: " + key + ", operator: " + test + "}"))
                .isEqualTo(eligible);
    }

    @Test
    void containsLooksAtOneElementAtATime() {
        assertThat(contains("/peripherals", "All", CAMERA + ", {key: /manufacturer, operator: Exists}"))
                .isTrue();
        assertThat(contains("/peripherals", "All", CAMERA + ", " + G4)).isFalse();
        assertThat(contains("/peripherals", "Any", SPEAKER + ", " + G4)).isTrue();
        assertThat(contains("/peripherals", "Any", SPEAKER)).isFalse();
        assertThat(contains("/supportedRuntimes", "Any", "{key: /type, operator: DoesNotExist}"))
                .isFalse();
    }

    private static boolean contains(String key, String quantifier, String expressions) {
        return isEligible(
                "propertySelector",
                "{key: %s, operator: Contains%s, itemSelector: {matchExpressions: [%s]}}"
                        .formatted(key, quantifier, expressions));
    }

    private static boolean isEligible(String selector, String expression) {
        String text = Examples.text("helm-rc3.yaml");
        String rules = text.substring(text.indexOf("eligibilityRules:"), text.indexOf("  parameters:"));
        Document deployment = Examples.document(
                "helm-rc3.yaml",
                rules,
                "eligibilityRules: [{" + selector + ": {matchExpressions: [" + expression + "]}}]\n");
        return DeviceMatcher.of(deployment)
                .orElseThrow()
                .match(Examples.document("device-rc3.json"))
                .fits();
    }
}
