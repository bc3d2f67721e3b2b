package dev.setpoint.validator.internal.margo.fleet;

import static dev.setpoint.validator.spi.names.margo.ComposePropertiesFields.PACKAGE_LOCATION;
import static dev.setpoint.validator.spi.names.margo.rc2.ApplicationProfileFields.REQUIRED_RESOURCES;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REPOSITORY;
import static dev.setpoint.validator.spi.names.margo.rc3.ComponentPropertiesFields.REVISION;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.Link;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentProfileFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A deployment carries one of its description's profiles whole: type, components, constraints and extensions. */
final class ProfileMatch {
    private static final RuleId TYPE = RuleId.of("profile.type-not-offered");
    private static final RuleId COMPONENTS = RuleId.of("profile.components");
    private static final RuleId ARTIFACT = RuleId.of("profile.other-artifact");
    private static final RuleId NOT_COPIED = RuleId.of("profile.not-copied");

    private static final List<String> ARTIFACT_PROPERTIES = List.of(REPOSITORY, REVISION, PACKAGE_LOCATION);

    private final Profile deployed;
    private final Application application;
    private final boolean carriesConstraints;
    private final Findings findings;

    ProfileMatch(Profile deployed, Revision revision, Application application, Findings findings) {
        this.deployed = deployed;
        this.application = application;
        this.carriesConstraints =
                revision == Revision.RC3 || deployed.constraints().hasValue();
        this.findings = findings;
    }

    /** Returns the profiles that the deployment may be of, since it does not say; none if it matches none. */
    List<Profile> check() {
        if (deployed.provider().isEmpty()
                || findings.hasErrorAt(deployed.type())
                || !deployed.namesAreSound(findings)) {
            return List.of();
        }
        List<Profile> offered = application.description().profiles();
        List<Profile> ofType = offered.stream()
                .filter(profile -> profile.provider().equals(deployed.provider()))
                .toList();
        List<String> names = deployed.componentNames();
        List<Profile> same = ofType.stream()
                .filter(profile -> profile.componentNames().equals(names))
                .toList();
        if (!same.isEmpty()) {
            List<Problem> fewest =
                    Collections.min(same.stream().map(this::differences).toList(), Comparator.comparingInt(List::size));
            List<Profile> closest = same.stream()
                    .filter(profile -> differences(profile).size() == fewest.size())
                    .toList();
            findings.addAll(fewest);
            return closest;
        }
        // A profile that is faulty itself may be the one that was meant.
        if (!offered.isEmpty() && offered.stream().allMatch(this::isReadable)) {
            reportMismatch(offered, ofType);
        }
        return List.of();
    }

    private boolean isReadable(Profile profile) {
        return profile.provider().isPresent() && profile.namesAreSound(application.findings());
    }

    private void reportMismatch(List<Profile> offered, List<Profile> ofType) {
        if (ofType.isEmpty()) {
            List<String> types = offered.stream()
                    .map(profile -> profile.type().text())
                    .distinct()
                    .toList();
            findings.error(
                    TYPE,
                    deployed.type(),
                    "application " + findings.quote(application.description().id()) + " has no profile of type "
                            + findings.quote(deployed.type()),
                    "deploy one of type " + Words.anyOf(types));
            return;
        }
        Set<String> names = new HashSet<>(deployed.componentNames());
        Profile meant = Collections.max(
                ofType,
                Comparator.comparingLong(profile -> profile.componentNames().stream()
                        .filter(names::contains)
                        .count()));
        List<String> wanted = meant.componentNames();
        Set<String> known = new HashSet<>(wanted);
        String profile = "profile " + Words.quote(meant.label());
        String hint = "deploy " + Words.allOf(wanted) + ", in the order at " + NodeValues.where(meant.node());
        List<Node> strangers = deployed.components().stream()
                .map(Component::name)
                .filter(name -> !known.contains(name.text()))
                .toList();
        List<String> missing =
                wanted.stream().filter(name -> !names.contains(name)).toList();
        for (Node name : strangers) {
            findings.error(COMPONENTS, name, findings.quote(name) + " is not a component of " + profile, hint);
        }
        Node list = deployed.node().get(DeploymentProfileFields.COMPONENTS);
        if (missing.size() > strangers.size()) {
            findings.error(COMPONENTS, list, "the deployment lacks " + Words.allOf(missing) + " of " + profile, hint);
        } else if (strangers.isEmpty()) {
            findings.error(COMPONENTS, list, "the components are not in the order of " + profile, hint);
        }
    }

    private List<Problem> differences(Profile offered) {
        List<Problem> differences = new ArrayList<>();
        if (carriesConstraints && !offered.node().has(REQUIRED_RESOURCES)) {
            compare(deployed.node(), offered.node(), DeploymentProfileFields.DEVICE_CONSTRAINTS, differences);
        }
        compareExtensions(deployed.node(), offered.node(), differences);
        List<Component> ours = deployed.components();
        List<Component> theirs = offered.components();
        for (int i = 0; i < ours.size(); i++) {
            compareExtensions(ours.get(i).node(), theirs.get(i).node(), differences);
            compareArtifact(ours.get(i).properties(), theirs.get(i).properties())
                    .ifPresent(differences::add);
        }
        return differences;
    }

    /** A fleet manager may add extensions of its own. */
    private void compareExtensions(Node ours, Node theirs, List<Problem> differences) {
        Profile.extensionsOf(theirs).forEach(extension -> compare(ours, theirs, extension.name(), differences));
    }

    private void compare(Node ourOwner, Node theirOwner, String name, List<Problem> differences) {
        Node ours = ourOwner.get(name);
        Node theirs = theirOwner.get(name);
        if (NodeValues.sameData(ours, theirs)
                || Soundness.misspeltIn(ourOwner, name, findings).exists()
                || !Soundness.isSound(ours, findings)
                || !Soundness.isSound(theirs, application.findings())) {
            return;
        }
        String fault = !ours.hasValue()
                ? " of the description is missing here"
                : theirs.hasValue() ? " differs from the description's" : " is not in the description's profile";
        differences.add(Problem.error(
                NOT_COPIED,
                ours,
                Words.quote(name) + fault,
                (theirs.hasValue() ? "copy it unchanged from " : "remove it, or add it at ")
                        + NodeValues.where(theirs)));
    }

    /** A mirror is fine, and another version may be, so this only warns. A stand-in is there to be replaced. */
    private Optional<Problem> compareArtifact(Node ourProperties, Node theirProperties) {
        for (String name : ARTIFACT_PROPERTIES) {
            Node ours = ourProperties.get(name);
            Node theirs = theirProperties.get(name);
            boolean standIn = name.equals(PACKAGE_LOCATION)
                    && Link.parse(theirs.text()).filter(Link::hasValidHost).isEmpty();
            if (!standIn
                    && Soundness.isSoundText(ours, findings)
                    && Soundness.isSoundText(theirs, application.findings())
                    && !ours.text().replace('_', '+').equals(theirs.text().replace('_', '+'))) {
                return Optional.of(Problem.warning(
                        ARTIFACT,
                        ours,
                        findings.quote(ours) + " is not the description's " + findings.quote(theirs),
                        "copy it from " + NodeValues.where(theirs)
                                + ", or check against the description of this version"));
            }
        }
        return Optional.empty();
    }
}
