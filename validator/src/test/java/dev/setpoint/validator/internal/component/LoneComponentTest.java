package dev.setpoint.validator.internal.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.validator.Validator;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoneComponentTest {
    private static final String BASE = """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}}
                spec:
                  containers:
                    - name: app
                      image: web
                      ports: [{name: http, containerPort: 80}]
                      env: [{name: A, valueFrom: {secretKeyRef: {name: old, key: k}}}]
            ---
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            env: [{name: A, valueFrom: {secretKeyRef: {name: new}}}] | component.needs-base | ''
            env: [{name: B, valueFrom: {secretKeyRef: {name: new}}}] | component.needs-base | field.missing
            resources: {requests: {example.com/gpu: 1}}              | component.needs-base | resources.not-exact
            ports: [{name: http, containerPort: 81}]                 | ''                   | value.duplicate
            envFrom: [{prefix: A}]                                   | field.missing        | field.missing
            env: [{$patch: replace}, {name: B, value: b}]            | ''                   | ''
            env: [{name: A, $patch: delete}]                         | ''                   | ''
            """)
    void baseInTheSameFileSettlesWhatIsInDoubtWithoutIt(String field, String alone, String merged) {
        String component = """
                apiVersion: setpoint.dev/v1alpha1
                kind: Component
                metadata: {name: web}
                spec: {managedContainerSpec: [{name: app, %s}]}
                """.formatted(field);

        assertThat(rulesOf(component)).isEqualTo(alone);
        assertThat(rulesOf(BASE + component)).isEqualTo(merged);
    }

    private static String rulesOf(String text) {
        return Validator.create().validate(Document.of(text, "web.yaml")).findings().stream()
                .map(Finding::rule)
                .collect(Collectors.joining(" "));
    }
}
