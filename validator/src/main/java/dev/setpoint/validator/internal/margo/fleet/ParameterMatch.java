package dev.setpoint.validator.internal.margo.fleet;

import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.PARAMETERS;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;

/** A deployment gives the parameters that its description asks for, with values that it allows. */
final class ParameterMatch {

    private final Deployment deployment;
    private final Description description;
    private final Settings settings;
    private final Findings findings;

    ParameterMatch(Deployment deployment, Application application, Findings findings) {
        this.deployment = deployment;
        this.description = application.description();
        this.settings = application.settings();
        this.findings = findings;
    }

    void check(Revision revision, Limits limits) {
        Set<String> components = new HashSet<>(deployment.profile().componentNames());
        Set<String> missing = new LinkedHashSet<>();
        Set<String> declared = new LinkedHashSet<>();
        for (Parameter parameter : description.parameters()) {
            declared.add(parameter.name());
            if (!deployment.parameterMap().has(parameter.name())
                    && settings.needsValue(parameter.name())
                    && parameter.reaches(components)) {
                missing.add(parameter.name());
            }
        }
        BiConsumer<String, Node> values = settings.valueCheck(limits, findings);
        for (Parameter parameter : deployment.parameters()) {
            if (!declared.contains(parameter.name())) {
                reportUnknown(parameter.node().key(), declared, missing, revision);
            } else if (parameter.value().hasValue()) {
                values.accept(parameter.name(), parameter.value());
            }
        }
        if (isReadable()) {
            missing.forEach(name -> findings.error(
                    Parameter.MISSING,
                    deployment.parameterMap(),
                    "parameter " + Words.quote(name) + " is missing, and has no default",
                    "add it with a value, and with its targets from "
                            + NodeValues.where(description.parameter(name).node())));
        }
    }

    /** Compares with the version that is now installed. A parameter that is left out has its default. */
    void checkImmutable(Deployment installed) {
        for (String name : settings.immutableParameters()) {
            Node written = deployment.parameter(name).value();
            Node fallback = description.parameter(name).value();
            Node before = NodeValues.either(installed.parameter(name).value(), fallback);
            Node after = NodeValues.either(written, fallback);
            // Without a value it has been reported as missing, or as faulty.
            boolean reported = !written.hasValue()
                    && (settings.needsValue(name) || deployment.parameterMap().has(name) || !isReadable());
            if (!reported && Soundness.isSound(written, findings) && !settings.sameValue(name, before, after)) {
                findings.add(settings.immutableChanged(name, written, before, after, findings));
            }
        }
    }

    /** Whether the parameters are a mapping, or are left out and not just misspelt. */
    private boolean isReadable() {
        Node map = deployment.parameterMap();
        return map.isMapping()
                || (!map.hasValue()
                        && !Soundness.misspeltIn(map.parent(), PARAMETERS, findings)
                                .exists());
    }

    /** A device of rc3 ignores an unknown parameter, which is no comfort if a needed one was meant. */
    private void reportUnknown(Node name, Set<String> declared, Set<String> missing, Revision revision) {
        if (findings.hasErrorAt(name)) {
            return;
        }
        boolean needed = Hints.closest(name.text(), missing, findings)
                .map(missing::remove)
                .orElse(false);
        findings.add(new Problem(
                        Parameter.UNKNOWN,
                        revision == Revision.RC3 && !needed ? Severity.WARNING : Severity.ERROR,
                        name.place(),
                        findings.quote(name) + " is not a parameter of application " + findings.quote(description.id()),
                        Hints.choice(name.text(), declared, findings))
                .respeltAs(declared));
    }
}
