package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.RequiredCpuFields.ARCHITECTURES;
import static dev.setpoint.validator.spi.names.margo.RequiredPeripheralFields.TYPE;
import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationProfileFields.DESCRIPTION;
import static dev.setpoint.validator.spi.names.margo.rc3.EligibilityRuleFields.LABEL_SELECTOR;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.names.margo.RequiredArchitectureValues;
import dev.setpoint.validator.spi.names.margo.RequiredResourcesFields;
import java.util.Optional;
import java.util.stream.Stream;

/** A profile that needs something outside Margo's vocabulary says what it is. */
final class UnstatedNeeds {
    private static final RuleId CUSTOM = RuleId.of("profile.custom-without-labels");
    private static final RuleId OTHER = RuleId.of("profile.unexplained-other");

    private UnstatedNeeds() {}

    static void check(Profile profile, Findings findings) {
        if (profile.provider().equals(Optional.of(Provider.CUSTOM))
                && !findings.hasErrorAt(profile.type())
                && Soundness.isSound(profile.constraints(), findings)
                && profile.eligibilityRules().items().stream()
                        .noneMatch(rule -> rule.get(LABEL_SELECTOR).hasValue())) {
            findings.error(
                    CUSTOM,
                    profile.type(),
                    "a `custom` profile has no label selector to say which provider it needs",
                    "add a `labelSelector` under `deviceConstraints.eligibilityRules`");
        }
        if (profile.node().get(DESCRIPTION).text().isBlank()) {
            Node needs = profile.capacity();
            Stream<Node> types = Stream.of(RequiredResourcesFields.PERIPHERALS, RequiredResourcesFields.INTERFACES)
                    .flatMap(list -> needs.get(list).items().stream())
                    .map(item -> item.get(TYPE));
            Stream.concat(needs.at(RequiredResourcesFields.CPU, ARCHITECTURES).items().stream(), types)
                    .filter(need -> need.text().equals(RequiredArchitectureValues.OTHER))
                    .findFirst()
                    .ifPresent(need -> findings.error(
                            OTHER,
                            need,
                            "the profile needs something `other`, and has no `description` to say what",
                            "explain the need in the profile's `description`"));
        }
    }
}
