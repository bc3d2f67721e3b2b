package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the API server asks of the parts of a Pod together. */
final class PodRules {
    private static final RuleId UNKNOWN_CLAIM = RuleId.of("resources.unknown-claim");
    private static final long DEFAULT_GRACE_SECONDS = 30;
    private static final Set<String> LINUX_ONLY = Set.of(
            "allowPrivilegeEscalation",
            "appArmorProfile",
            "capabilities",
            "fsGroup",
            "fsGroupChangePolicy",
            "privileged",
            "procMount",
            "readOnlyRootFilesystem",
            "runAsGroup",
            "runAsUser",
            "seLinuxChangePolicy",
            "seLinuxOptions",
            "seccompProfile",
            "supplementalGroups",
            "supplementalGroupsPolicy",
            "sysctls");

    private final Node spec;
    private final boolean isPod;
    private final Refusals refusals;
    private final Set<String> claims;
    private final Map<String, Node> volumes = new HashMap<>();

    /** The server asks a little more of a Pod itself than of a template. */
    PodRules(Node spec, boolean isPod, Refusals refusals) {
        this.spec = spec;
        this.isPod = isPod;
        this.refusals = refusals;
        this.claims = new HashSet<>(Pods.names(spec.get("resourceClaims").items()));
        spec.get("volumes")
                .items()
                .forEach(volume -> volumes.put(volume.get("name").text(), volume));
    }

    void check() {
        checkHostPorts(spec.get("containers").items());
        spec.get("initContainers").items().forEach(container -> checkHostPorts(List.of(container)));
        boolean claimsAreKnown = refusals.areSound(spec.get("resourceClaims"));
        for (Node container : Pods.containers(spec)) {
            ResourceRules.check(container.get("resources"), refusals);
            if (claimsAreKnown) {
                container.at("resources", "claims").items().forEach(claim -> checkClaim(claim.get("name")));
            }
            refusals.requireDistinct(
                    container.at("resources", "claims").items().stream()
                            .map(claim -> claim.get("name"))
                            .toList(),
                    name -> name.text() + "/" + name.parent().get("request").text(),
                    "a claim of this container",
                    "list each claim once");
            container
                    .get("env")
                    .items()
                    .forEach(variable ->
                            ResourceRules.checkDivisor(variable.at("valueFrom", "resourceFieldRef"), refusals));
            checkMounts(container);
            checkPrivileges(container.get("securityContext"));
            checkSystem(container.get("securityContext"));
            container.get("lifecycle").members().forEach(hook -> checkSleep(hook.at("sleep", "seconds")));
            container.get("resizePolicy").items().forEach(policy -> checkResize(policy.get("restartPolicy")));
            Node image = container.get("image");
            if (isPod && !image.text().equals(image.text().strip())) {
                refusals.error(
                        Pods.MALFORMED_IMAGE, image, "the image starts or ends with a space", "remove the space");
            }
        }
        for (Node volume : spec.get("volumes").items()) {
            checkProjection(volume.at("projected", "sources"));
            volume.at("downwardAPI", "items")
                    .items()
                    .forEach(file -> ResourceRules.checkDivisor(file.get("resourceFieldRef"), refusals));
        }
        checkSystem(spec.get("securityContext"));
        if (isPod && spec.has("nodeName") && spec.has("schedulingGates")) {
            conflict(
                    spec.get("nodeName"),
                    "a Pod with `schedulingGates` cannot have a node yet",
                    "remove one of the two");
        }
        if (!isPod && spec.has("ephemeralContainers")) {
            conflict(
                    spec.get("ephemeralContainers"),
                    "a template cannot have ephemeral containers",
                    "add one to a running Pod with `kubectl debug`");
        }
    }

    private void checkHostPorts(List<Node> containers) {
        List<Node> published = new ArrayList<>();
        boolean usesHost = KubernetesYaml.isTrue(spec.get("hostNetwork"));
        for (Node container : containers) {
            for (Node port : container.get("ports").items()) {
                Node host = port.get("hostPort");
                Node own = port.get("containerPort");
                boolean given = KubernetesYaml.integer(host).orElse(0) != 0;
                if (given || (usesHost && isPod)) {
                    published.add(given ? host : own);
                }
                if (given
                        && usesHost
                        && container.parent().name().equals("containers")
                        && !host.text().equals(own.text())
                        && refusals.areSound(own)) {
                    conflict(
                            host,
                            "with `hostNetwork`, the `hostPort` must be the `containerPort`, " + refusals.quote(own),
                            "remove `hostPort`, or make the two equal");
                }
            }
        }
        refusals.requireDistinct(
                published,
                port -> port.text() + "/"
                        + port.parent().get("protocol").scalarText().orElse("TCP") + "/"
                        + port.parent().get("hostIP").text(),
                "a host port of this Pod",
                "give each a port of its own");
    }

    private void checkClaim(Node name) {
        if (name.isString() && !claims.contains(name.text())) {
            refusals.error(
                    UNKNOWN_CLAIM,
                    name,
                    "the Pod has no resource claim named " + refusals.quote(name),
                    "add it to the Pod's `resourceClaims`");
        }
    }

    private void checkMounts(Node container) {
        Node privileged = container.at("securityContext", "privileged");
        Set<String> mounted =
                new HashSet<>(Pods.names(container.get("volumeMounts").items()));
        for (Node mount : container.get("volumeMounts").items()) {
            Node propagation = mount.get("mountPropagation");
            if (propagation.text().equals("Bidirectional")
                    && !KubernetesYaml.isTrue(privileged)
                    && refusals.areSound(privileged)) {
                conflict(
                        propagation,
                        "only a privileged container can propagate mounts to the host",
                        "write `privileged: true` in its `securityContext`, or use `HostToContainer`");
            }
        }
        for (Node device : container.get("volumeDevices").items()) {
            Node name = device.get("name");
            Node volume = volumes.get(name.text());
            if (mounted.contains(name.text())) {
                conflict(name, refusals.quote(name) + " is both a mount and a device of the container", "keep one");
            } else if (volume != null
                    && !volume.has("persistentVolumeClaim")
                    && !volume.has("ephemeral")
                    && refusals.areSound(volume)) {
                conflict(
                        name,
                        refusals.quote(name) + " is no claim, so it cannot be a block device",
                        "mount a device of the host under `volumeMounts`");
            }
        }
    }

    private void checkPrivileges(Node context) {
        if (context.get("allowPrivilegeEscalation").text().equals("false")) {
            context.at("capabilities", "add").items().stream()
                    .filter(capability -> capability.text().equals("CAP_SYS_ADMIN"))
                    .forEach(capability -> conflict(
                            capability,
                            "`CAP_SYS_ADMIN` lets a container gain privileges, which `allowPrivilegeEscalation` forbids",
                            "remove one of the two"));
        }
        if (context.get("procMount").text().equals("Unmasked")
                && !spec.get("hostUsers").text().equals("false")) {
            conflict(
                    context.get("procMount"),
                    "only a Pod with users of its own can unmask `/proc`",
                    "write `hostUsers: false`");
        }
    }

    private void checkSystem(Node context) {
        String system = spec.at("os", "name").text();
        for (Node field : context.members()) {
            if (system.equals("windows")
                    ? LINUX_ONLY.contains(field.name())
                    : system.equals("linux") && field.name().equals("windowsOptions")) {
                conflict(
                        field.key(),
                        "a Pod for " + Words.quote(system) + " cannot have " + Words.quote(field.name()),
                        "remove it, or correct `os.name`");
            }
        }
    }

    private void checkSleep(Node seconds) {
        Node written = spec.get("terminationGracePeriodSeconds");
        long grace = KubernetesYaml.integer(written).orElse(DEFAULT_GRACE_SECONDS);
        // The server takes a negative period for one second.
        if (KubernetesYaml.integer(seconds).orElse(0) > (grace < 0 ? 1 : grace) && refusals.areSound(written)) {
            conflict(
                    seconds,
                    "the hook sleeps longer than the Pod's grace period of " + Words.count(grace, "second"),
                    "shorten it, or raise `terminationGracePeriodSeconds`");
        }
    }

    private void checkResize(Node policy) {
        if (policy.text().equals("RestartContainer")
                && spec.get("restartPolicy").text().equals("Never")) {
            conflict(
                    policy, "a Pod that never restarts cannot restart a container to resize it", "write `NotRequired`");
        }
    }

    private void checkProjection(Node sources) {
        List<Node> paths = sources.items().stream()
                .flatMap(source -> source.members().stream())
                .flatMap(source -> source.get("items").items().stream())
                .map(item -> item.get("path"))
                .toList();
        refusals.requireDistinct(paths, Node::text, "a file of this volume", "give each file a path of its own");
    }

    private void conflict(Node at, String message, String hint) {
        refusals.error(Refusals.CONFLICT, at, message, hint);
    }
}
