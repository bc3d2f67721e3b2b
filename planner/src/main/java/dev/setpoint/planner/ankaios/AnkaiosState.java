package dev.setpoint.planner.ankaios;

import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.planner.internal.ankaios.StoredState;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.format.Options;
import java.util.Collection;
import java.util.List;

/**
 * A valid Ankaios desired state, with its templates unrendered, as a server stores it. Immutable and thread-safe: an
 * update gives a new state, and a rejected one gives only findings.
 *
 * <pre>{@code
 * AnkaiosState before = AnkaiosState.of(Document.read(live)).orElseThrow();
 * AnkaiosState after = before.update(Document.read(change), List.of("desiredState.configs.site")).orElseThrow();
 * Plan plan = Plan.between(before.render(), after.render());
 * }</pre>
 */
public final class AnkaiosState {
    private final StoredState stored;
    private final Options options;

    private AnkaiosState(StoredState stored, Options options) {
        this.stored = stored;
        this.options = options;
    }

    /** Checks a manifest, bare or wrapped in {@code desiredState}, as a whole state. */
    public static Checked<AnkaiosState> of(Document manifest) {
        return of(manifest, Limits.DEFAULT, Options.DEFAULT_MAX_CONFIG_SIZE);
    }

    /** Like {@link #of(Document)}, with other limits and another most bytes of one config, which updates keep to. */
    public static Checked<AnkaiosState> of(Document manifest, Limits limits, long maxConfigSize) {
        Options options = Options.of(limits, maxConfigSize);
        return StoredState.read(manifest, options).map(stored -> new AnkaiosState(stored, options));
    }

    /** Returns the keys of the configs, sorted. */
    public List<String> configKeys() {
        return stored.configKeys();
    }

    /**
     * Does what {@code ank set state} does. Each mask is a dotted path from {@code desiredState}; what the update has
     * there replaces what the state has, and if it has nothing there, the state's value is deleted.
     *
     * @param update a state, which need be complete only where the masks point
     * @param masks applied in order; with none, the update replaces the whole state
     */
    public Checked<AnkaiosState> update(Document update, List<String> masks) {
        return next(stored.update(update, masks));
    }

    /** Does what {@code ank apply} does: each workload and config of the manifests is replaced whole, and the rest stays. */
    public Checked<AnkaiosState> merge(List<Document> manifests) {
        return next(stored.merge(manifests, null));
    }

    /**
     * Does what {@code ank apply --agent} does: like {@link #merge(List)}, with every workload of the manifests on this agent.
     *
     * @throws IllegalArgumentException if no agent can have the name
     */
    public Checked<AnkaiosState> merge(List<Document> manifests, String agent) {
        return next(stored.merge(manifests, agent));
    }

    /** Deletes configs. An unknown key is a warning; a key that a workload refers to rejects the whole request. */
    public Checked<AnkaiosState> deleteConfigs(Collection<String> keys) {
        return next(stored.deleteConfigs(keys));
    }

    /** Renders the workloads to units. */
    public State render() {
        // The state has passed its limits, and exceeds them only by its wrapper or by aliases that are written out.
        Limits limits = options.limits().withMaxFileSize(Long.MAX_VALUE).withMaxDepth(Integer.MAX_VALUE);
        return Renderer.builder()
                .limits(limits)
                .maxConfigSize(options.maxConfigSize())
                .build()
                .render(Document.of(toYaml(), "", limits))
                .orElseThrow();
    }

    /** Returns the manifest, secrets included, wrapped in {@code desiredState} if the first one was. */
    public String toYaml() {
        return stored.toYaml();
    }

    /** Returns the same as {@link #toYaml()}, as JSON. */
    public String toJson() {
        return JsonWriter.pretty(stored.toJson());
    }

    private Checked<AnkaiosState> next(Checked<StoredState> result) {
        return result.map(state -> new AnkaiosState(state, options));
    }
}
