package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Options;
import java.util.ArrayList;
import java.util.List;

/** Judges a manifest as a whole desired state, as a starting server and then its agents would. */
public final class ManifestCheck {
    private ManifestCheck() {}

    /** Returns the rendered workloads in written order. They are all there, and whole, if no error was found. */
    public static List<RenderedWorkload> check(Node root, Options options, Findings findings) {
        Copies copies = new Copies();
        Node state = read(root, copies, findings);
        Verdicts verdicts = new Verdicts(copies, findings);
        SchemaRule.check(state, options.limits(), verdicts);
        state.get("configs").members().forEach(config -> ConfigRules.check(config, options.maxConfigSize(), verdicts));
        WorkloadCheck workloads = new WorkloadCheck(state, options, verdicts);
        List<RenderedWorkload> rendered = new ArrayList<>();
        state.get("workloads")
                .members()
                .forEach(workload -> workloads.check(workload).ifPresent(rendered::add));
        DependencyRules.check(state.get("workloads"), verdicts);
        return rendered;
    }

    /** Checks only that a partial state is read as it is meant, since what an update seems to lack gets deleted. */
    public static void checkPartial(Node root, Options options, Findings findings) {
        Copies copies = new Copies();
        SchemaRule.checkOutline(read(root, copies, findings), options.limits(), new Verdicts(copies, findings));
    }

    /** Returns the tree of an input that must hold one document, read as Ankaios reads YAML. */
    public static Node onlyRoot(Document document, Findings findings) {
        List<ParsedDocument> parts = ParsedDocument.partsOf(document);
        if (parts.size() > 1) {
            return ParsedDocument.onlyRoot(document, findings);
        }
        OneDocument.check(parts.get(0), findings);
        return ParsedDocument.onlyRoot(parts.get(0).withLiteralMergeKeys(), findings);
    }

    private static Node read(Node root, Copies copies, Findings findings) {
        ConfigSecrets.conceal(root, findings);
        return new Reading(copies, findings).stateOf(root);
    }
}
