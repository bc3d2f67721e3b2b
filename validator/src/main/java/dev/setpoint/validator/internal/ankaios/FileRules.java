package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.view.RenderedText;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The files of a workload can be created on its agent. The server checks none of this. */
final class FileRules {
    private static final RuleId BAD_OWNER = RuleId.of("file.invalid-owner");
    private static final RuleId BOTH_CONTENTS = RuleId.of("file.two-contents");
    private static final RuleId SAME_MOUNT = RuleId.of("file.duplicate-mount-point");
    private static final RuleId NESTED_MOUNT = RuleId.of("file.nested-mount-point");
    private static final RuleId TEMPLATED_MOUNT = RuleId.of("file.templated-mount-point");
    private static final RuleId UNSUPPORTED = RuleId.of("file.unsupported-runtime");

    /** The next id is -1, which asks {@code chown} to change nothing. */
    private static final long LARGEST_ID = 0xFFFF_FFFEL;

    private FileRules() {}

    /** Returns the files that render. */
    static List<RenderedWorkload.File> check(Node workload, Templates templates, Findings findings) {
        Node files = workload.get(WorkloadFields.FILES);
        if (!files.items().isEmpty()
                && workload.get(WorkloadFields.RUNTIME).text().equals("podman-kube")) {
            findings.warning(
                    UNSUPPORTED,
                    files,
                    "`podman-kube` refuses to start a workload that has files",
                    "put a ConfigMap in its manifest, and fill that with `{{> indent content=alias}}`");
        }
        checkMountPoints(files, findings);
        List<RenderedWorkload.File> rendered = new ArrayList<>();
        for (Node file : files.items()) {
            checkOwner(file.get(WorkloadFileFields.OWNER), findings);
            content(file, templates, findings)
                    .ifPresent(content -> rendered.add(
                            new RenderedWorkload.File(file, path(file.get(WorkloadFileFields.MOUNT_POINT)), content)));
        }
        return rendered;
    }

    private static String path(Node mountPoint) {
        return Arrays.stream(mountPoint.text().split("/", -1))
                .filter(segment -> !segment.isEmpty() && !segment.equals("."))
                .collect(Collectors.joining("/"));
    }

    private static Optional<RenderedText> content(Node file, Templates templates, Findings findings) {
        Node text = file.get(WorkloadFileFields.DATA);
        Node binary = file.get(WorkloadFileFields.BINARY_DATA);
        if (text.hasValue()) {
            if (binary.hasValue()) {
                findings.warning(
                        BOTH_CONTENTS,
                        binary.key(),
                        "Ankaios ignores `binaryData`, because the file has `data` too",
                        "remove one of the two");
            }
            templates.warnOfKeptTags(text);
            return templates.render(text);
        }
        Optional<RenderedText> content = templates.render(binary);
        content.flatMap(rendered -> Base64Text.fault(rendered.text()))
                .ifPresent(reason -> findings.error(
                        CommonRules.VALUE_NOT_BASE64,
                        binary,
                        "`binaryData` " + (content.get().text().equals(binary.text()) ? "is not" : "does not render to")
                                + " base64: " + reason,
                        templates.keepsTags(binary)
                                ? "tags are rendered only in a workload that has `configs`"
                                : "encode the bytes with `base64`, or use `data` for text"));
        return content;
    }

    private static void checkOwner(Node owner, Findings findings) {
        if (Soundness.isSoundText(owner, findings)
                && Arrays.stream(owner.text().split(":", -1)).anyMatch(id -> Long.parseLong(id) > LARGEST_ID)) {
            findings.error(
                    BAD_OWNER,
                    owner,
                    findings.quote(owner) + " holds an id that is too large",
                    "ids go up to " + LARGEST_ID);
        }
    }

    private static void checkMountPoints(Node files, Findings findings) {
        TreeMap<String, Node> byPath = new TreeMap<>();
        for (Node file : files.items()) {
            Node mountPoint = file.get(WorkloadFileFields.MOUNT_POINT);
            if (!Soundness.isSoundText(mountPoint, findings)) {
                continue;
            }
            if (mountPoint.text().contains("{{")) {
                findings.warning(
                        TEMPLATED_MOUNT,
                        Templates.firstTag(mountPoint),
                        "a mount point is never rendered, so the braces become part of the path",
                        "write the path out");
            }
            Node earlier = byPath.put(path(mountPoint), mountPoint);
            if (earlier != null) {
                findings.warning(
                        SAME_MOUNT,
                        mountPoint,
                        "this file overwrites the one on line "
                                + earlier.place().line() + ", which has the same mount point",
                        "remove one of the two, or mount it elsewhere");
            }
        }
        byPath.forEach((path, mountPoint) -> {
            Map.Entry<String, Node> next = byPath.ceilingEntry(path + "/");
            if (next != null && next.getKey().startsWith(path + "/")) {
                findings.error(
                        NESTED_MOUNT,
                        next.getValue(),
                        findings.quote(next.getValue()) + " lies inside " + findings.quote(mountPoint)
                                + ", which is a file too",
                        "a mount point names a file, never a folder; change one of the two");
            }
        });
    }
}
