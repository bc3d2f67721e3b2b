package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import java.util.ArrayList;
import java.util.List;

/** Judges a manifest as a whole desired state, as a starting server and then its agents would. */
public final class ManifestCheck {
    private ManifestCheck() {}

    /** Returns the rendered workloads in written order. They are all there, and whole, if no error was found. */
    public static List<RenderedWorkload> check(Node root, Options options, Findings findings) {
        Node state = read(root, findings);
        SchemaFaults.check(state, options.limits(), findings);
        state.get(ManifestFields.CONFIGS)
                .members()
                .forEach(config -> ConfigRules.check(config, options.maxConfigSize(), findings));
        WorkloadCheck workloads = new WorkloadCheck(state, options, findings);
        List<RenderedWorkload> rendered = new ArrayList<>();
        state.get(ManifestFields.WORKLOADS)
                .members()
                .forEach(workload -> workloads.check(workload).ifPresent(rendered::add));
        DependencyRules.check(state.get(ManifestFields.WORKLOADS), findings);
        return rendered;
    }

    public static void checkPartial(Node root, Options options, Findings findings) {
        SchemaFaults.checkOutline(read(root, findings), options.limits(), findings);
    }

    public static Node onlyRoot(Document document, Findings findings) {
        List<ParsedDocument> parts = ParsedDocument.partsOf(document);
        if (parts.size() > 1) {
            return ParsedDocument.onlyRoot(document, findings);
        }
        SingleDocumentRule.check(parts.get(0), findings);
        return ParsedDocument.onlyRoot(parts.get(0).withLiteralMergeKeys(), findings);
    }

    private static Node read(Node root, Findings findings) {
        ConfigSecrets.conceal(root, findings);
        return new ManifestReader(findings).stateOf(root);
    }
}
