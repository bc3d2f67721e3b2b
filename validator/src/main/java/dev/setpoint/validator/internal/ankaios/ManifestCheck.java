package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Judges manifests as a whole desired state, as a starting server and then its agents would. */
public final class ManifestCheck {
    private ManifestCheck() {}

    public static void check(Node root, Options options, Findings findings) {
        checkWorkloads(List.of(checkFields(root, options, findings)), options, Unparsed.NONE, findings);
    }

    /** Runs what needs no other manifest, and returns the state as Ankaios reads it. */
    static Node checkFields(Node root, Options options, Findings findings) {
        Node state = read(root, options, findings);
        SchemaFaults.check(state, options.limits(), findings);
        state.get(ManifestFields.CONFIGS)
                .members()
                .forEach(config -> ConfigRules.check(config, options.maxConfigSize(), findings));
        return state;
    }

    /** Runs the rules that are left after {@link #checkFields} on manifests that are applied to one server. */
    static void checkTogether(List<Subject> subjects, Options options, Unparsed unparsed) {
        // A workload's mistake may lie in another file's config, so all files share their findings for a while.
        Findings shared = new Findings();
        Map<Source, Findings> owners = new HashMap<>();
        for (Subject subject : subjects) {
            shared.addAll(subject.findings().problems());
            ConfigSecrets.conceal(subject.root(), shared);
            owners.putIfAbsent(subject.root().source(), subject.findings());
        }
        int known = shared.problems().size();
        checkWorkloads(statesOf(subjects, options), options, unparsed, shared);
        for (Problem problem :
                shared.problems().subList(known, shared.problems().size())) {
            Objects.requireNonNull(owners.get(problem.place().source())).add(problem);
        }
    }

    /** Returns the workloads of manifests that have no errors, in written order. */
    public static List<RenderedWorkload> render(List<Subject> subjects, Options options) {
        return checkWorkloads(statesOf(subjects, options), options, Unparsed.NONE, new Findings());
    }

    private static List<Node> statesOf(List<Subject> subjects, Options options) {
        return subjects.stream()
                .map(subject -> read(subject.root(), options, subject.document().newFindings()))
                .toList();
    }

    private static List<RenderedWorkload> checkWorkloads(
            List<Node> states, Options options, Unparsed unparsed, Findings findings) {
        Configs configs = new Configs(states, unparsed, findings);
        HostPorts ports = new HostPorts();
        List<RenderedWorkload> rendered = new ArrayList<>();
        for (Node state : states) {
            WorkloadCheck check = new WorkloadCheck(ManifestVersion.of(state), configs, ports, options, findings);
            state.get(ManifestFields.WORKLOADS)
                    .members()
                    .forEach(workload -> check.check(workload).ifPresent(rendered::add));
        }
        ports.check(findings);
        DependencyRules.check(states, unparsed, findings);
        return rendered;
    }

    public static void checkPartial(Node root, Options options, Findings findings) {
        SchemaFaults.checkOutline(read(root, options, findings), options.limits(), findings);
    }

    public static Node onlyRoot(Document document, Findings findings) {
        List<ParsedDocument> parts = ParsedDocument.partsOf(document);
        if (parts.size() > 1) {
            return ParsedDocument.onlyRoot(document, findings);
        }
        SingleDocumentRule.check(parts.get(0), findings);
        return ParsedDocument.onlyRoot(parts.get(0).withLiteralMergeKeys(), findings);
    }

    private static Node read(Node root, Options options, Findings findings) {
        ConfigSecrets.conceal(root, findings);
        return AgentOverride.applyTo(new ManifestReader(findings).stateOf(root), options.agent());
    }
}
