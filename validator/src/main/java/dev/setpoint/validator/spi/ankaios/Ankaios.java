package dev.setpoint.validator.spi.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.ankaios.AgentOverride;
import dev.setpoint.validator.internal.ankaios.AnkaiosFormat;
import dev.setpoint.validator.internal.ankaios.Base64Text;
import dev.setpoint.validator.internal.ankaios.DependencyGraph;
import dev.setpoint.validator.internal.ankaios.ManifestCheck;
import dev.setpoint.validator.internal.ankaios.PlainScalars;
import dev.setpoint.validator.internal.ankaios.template.Values;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads, checks and renders Ankaios manifests for other modules. */
public final class Ankaios {
    /** The order in which Ankaios keeps keys. */
    public static final Comparator<String> KEY_ORDER = Values.BYTE_ORDER;

    private Ankaios() {}

    public static boolean is(Subject subject) {
        return subject.format() instanceof AnkaiosFormat;
    }

    /** Whether a tree is a manifest, or was meant to be one. */
    public static boolean isManifest(Node root) {
        return AnkaiosFormat.matchOf(root) != Format.Match.NONE;
    }

    /** Returns the tree of an input that must hold one document, read as Ankaios reads YAML. */
    public static Node read(Document document, Findings findings) {
        return ManifestCheck.onlyRoot(document, findings);
    }

    /** Returns the part of a document that has {@code workloads} and {@code configs}. */
    public static Node stateOf(Node root) {
        return AnkaiosFormat.stateOf(root);
    }

    /**
     * Returns a state in which every workload has this agent, and with none the state itself.
     *
     * @throws IllegalArgumentException if no agent can have the name
     */
    public static Node withAgent(Node state, @Nullable String agent) {
        AgentOverride.require(agent);
        return AgentOverride.applyTo(state, agent);
    }

    public static void check(Node root, Options options, Findings findings) {
        ManifestCheck.check(root, options, findings);
    }

    /** Checks only that a partial state is read as it is meant, since what an update seems to lack gets deleted. */
    public static void checkPartial(Node root, Options options, Findings findings) {
        ManifestCheck.checkPartial(root, options, findings);
    }

    /** Renders the workloads of manifests that have no errors, each after those that it depends on. */
    public static List<RenderedWorkload> render(List<Subject> manifests, Options options) {
        List<RenderedWorkload> workloads = new ArrayList<>(ManifestCheck.render(manifests, options));
        Map<String, Integer> rank = new HashMap<>();
        new DependencyGraph(workloads.stream().map(RenderedWorkload::fields).toList())
                .startOrder()
                .forEach(name -> rank.put(name, rank.size()));
        workloads.sort(Comparator.comparingInt(workload -> rank.getOrDefault(workload.name(), 0)));
        return workloads;
    }

    /** Returns what the agent writes for a file with {@code binaryData}. */
    public static byte[] decode(RenderedWorkload.File file) {
        return Base64Text.decode(file.content().text());
    }

    /** Returns data that Ankaios reads as it reads this tree, however the data is written out. */
    public static JsonNode toJson(Node node) {
        return PlainScalars.toJson(node);
    }
}
