package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesObject;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A Pod has what it needs to start: containers, their names and images, and the volumes that they mount. A base may
 * leave these to its Component, so only a finished Pod is held to this.
 */
public final class PodCompleteness {
    private static final RuleId INCOMPLETE = RuleId.of("pod.incomplete");
    private static final RuleId UNKNOWN_VOLUME = RuleId.of("mount.unknown-volume");

    private PodCompleteness() {}

    /** Checks an object of any kind. */
    public static void checkObject(Node object, Findings findings) {
        List<Node> claims = object.at("spec", "volumeClaimTemplates").items().stream()
                .map(claim -> claim.get("metadata"))
                .toList();
        check(new KubernetesObject(object).podSpec(), Pods.names(claims), findings);
    }

    public static void check(Node podSpec, List<String> claimedVolumes, Findings findings) {
        Node template = podSpec.parent();
        if (!podSpec.hasValue()
                && template.isMapping()
                && template.name().equals("template")
                && !Soundness.isInDoubt(podSpec, findings)) {
            findings.error(
                    INCOMPLETE,
                    template,
                    "the template has no `spec`",
                    "list the Pod's containers under `spec.containers`");
        }
        if (!podSpec.isMapping()) {
            return;
        }
        if (podSpec.get("containers").items().isEmpty() && !Soundness.isInDoubt(podSpec.get("containers"), findings)) {
            findings.error(INCOMPLETE, podSpec, "the Pod has no containers", "list at least one under `containers`");
        }
        Node written = podSpec.get("volumes");
        boolean volumesAreKnown = !Soundness.isInDoubt(written, findings)
                && written.items().stream().noneMatch(volume -> Soundness.isInDoubt(volume.get("name"), findings));
        Set<String> volumes = new LinkedHashSet<>(Pods.names(written.items()));
        volumes.addAll(claimedVolumes);
        Collection<String> spellings = Spelling.prepared(volumes);
        for (Node container : Pods.containers(podSpec)) {
            checkContainer(container, findings);
            if (volumesAreKnown) {
                Stream.of("volumeMounts", "volumeDevices")
                        .flatMap(list -> container.get(list).items().stream())
                        .map(use -> use.get("name"))
                        .filter(name -> name.isString() && !volumes.contains(name.text()))
                        .forEach(name -> reportUnknown(name, spellings, findings));
            }
        }
    }

    public static void checkContainer(Node container, Findings findings) {
        require(container, "container", List.of("name", "image"), findings);
        for (Node mount : container.get("volumeMounts").items()) {
            require(mount, "mount", List.of("name", "mountPath"), findings);
        }
    }

    private static void require(Node owner, String noun, List<String> fields, Findings findings) {
        for (String field : fields) {
            Node value = owner.get(field);
            if (value.scalarText().orElse("").isEmpty() && !Soundness.isInDoubt(value, findings)) {
                String subject = owner.get("name")
                        .scalarText()
                        .map(name -> "the " + noun + " " + Words.quote(name))
                        .orElse("this " + noun);
                findings.error(INCOMPLETE, owner, subject + " has no `" + field + "`", "add it");
            }
        }
    }

    private static void reportUnknown(Node name, Collection<String> volumes, Findings findings) {
        String hint = Hints.closest(name.text(), volumes, findings)
                .map(closest -> "the closest volume is " + Words.quote(closest))
                .orElse("add it to `volumes`");
        findings.add(Problem.error(UNKNOWN_VOLUME, name, "the Pod has no volume named " + findings.quote(name), hint)
                .respeltAs(volumes));
    }
}
