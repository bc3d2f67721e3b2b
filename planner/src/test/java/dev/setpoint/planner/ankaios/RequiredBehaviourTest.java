package dev.setpoint.planner.ankaios;

import static dev.setpoint.planner.ankaios.Manifests.data;
import static dev.setpoint.planner.ankaios.Manifests.describe;
import static dev.setpoint.planner.ankaios.Manifests.document;
import static dev.setpoint.planner.ankaios.Manifests.plan;
import static dev.setpoint.planner.ankaios.Manifests.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The thirteen updates and two startups that define how configs and workloads change together. */
class RequiredBehaviourTest {
    private static final String W = workload("w", "{{c.tag}}", "{c: c}");
    private static final String NEW_W = workload("w", "{{c.tag}}-slim", "{c: c}");
    /** Has the same config as W, but reads a part of it that never changes. */
    private static final String BYSTANDER = workload("bystander", "{{c.fixed}}", "{c: c}");

    private static final String C = "c: {tag: one, fixed: same}";
    private static final String NEW_C = "c: {tag: two, fixed: same}";
    private static final String UNUSED = "unused: text";

    private static final String W_MASK = "desiredState.workloads.w";
    private static final String C_MASK = "desiredState.configs.c";

    private static final String START = manifest(W, C, UNUSED);

    private final AnkaiosState before = state(START);

    @Test
    void aNewConfigValueUpdatesEachWorkloadWhoseRenderingChanges() {
        String all = String.join(", ", W, BYSTANDER, workload("twin", "{{c.tag}}", "{c: c}"));
        AnkaiosState three = state(manifest(all, C));

        AnkaiosState after =
                three.update(document(manifest("", NEW_C)), List.of(C_MASK)).orElseThrow();

        assertThat(data(after.toYaml())).isEqualTo(data(manifest(all, NEW_C)));
        assertThat(plan(three, after)).containsExactly(updated("w", "two"), updated("twin", "two"));
    }

    @Test
    void aChangeToAnUnusedConfigUpdatesNothing() {
        accepts(manifest("", "unused: other"), List.of("desiredState.configs.unused"), manifest(W, C, "unused: other"));
    }

    @Test
    void aMaskOnTheWorkloadAloneRendersItWithTheOldConfig() {
        accepts(manifest(NEW_W, NEW_C), List.of(W_MASK), manifest(NEW_W, C, UNUSED), updated("w", "one-slim"));
    }

    @Test
    void masksOnBothRenderTheNewTemplateWithTheNewConfig() {
        accepts(
                manifest(NEW_W, NEW_C),
                List.of(W_MASK, C_MASK),
                manifest(NEW_W, NEW_C, UNUSED),
                updated("w", "two-slim"));
    }

    @Test
    void aMaskOnTheConfigAloneRendersTheOldTemplate() {
        accepts(manifest(NEW_W, NEW_C), List.of(C_MASK), manifest(W, NEW_C, UNUSED), updated("w", "two"));
    }

    @Test
    void aNewRuntimeConfigUpdatesTheWorkload() {
        accepts(manifest(NEW_W), List.of(W_MASK), manifest(NEW_W, C, UNUSED), updated("w", "one-slim"));
    }

    @Test
    void removingAnUnusedConfigUpdatesNothing() {
        accepts(manifest(""), List.of("desiredState.configs.unused"), manifest(W, C));
    }

    @ParameterizedTest
    @ValueSource(strings = {C_MASK, "desiredState.configs"})
    void removingAConfigInUseIsRejected(String mask) {
        rejects(
                "desiredState: {}",
                mask,
                "old.yaml:2:96: error: the alias `c` refers to the config `c`, which is not in the state [config.unknown]");
    }

    @Test
    void removingAWorkloadKeepsItsConfig() {
        accepts(manifest(""), List.of(W_MASK), manifest("", C, UNUSED), "remove w");
    }

    @Test
    void addingAWorkloadThatReadsAnUndeclaredAliasIsRejected() {
        rejects(
                manifest(workload("v", "{{c.tag}}", "{d: c}")),
                "desiredState.workloads.v",
                "new.yaml:2:71: error: `c.tag` does not resolve: the workload has no alias `c` [template.unresolved]");
    }

    @Test
    void aWorkloadThatLosesItsAliasesKeepsItsBraces() {
        String bare = workload("w", "{{c.tag}}", "{}");
        accepts(manifest(bare), List.of(W_MASK), manifest(bare, C, UNUSED), updated("w", "{{c.tag}}"));
    }

    @Test
    void aWorkloadThatLosesItsAliasesAndTagsIsUpdated() {
        String plain = workload("w", "three", "{}");
        accepts(manifest(plain), List.of(W_MASK), manifest(plain, C, UNUSED), updated("w", "three"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{c: c}", "{}"})
    void replacingATagByItsTextUpdatesNothing(String aliases) {
        String plain = workload("w", "one", aliases);
        accepts(manifest(plain), List.of(W_MASK), manifest(plain, C, UNUSED));
    }

    @Test
    void startupStoresTheTemplatesAndAddsTheRenderedWorkloads() {
        assertThat(data(before.toYaml())).isEqualTo(data(START));
        assertThat(describe(Plan.between(State.EMPTY, before.render()))).containsExactly("add w");
        assertThat(before.render().units().get(0).content()).containsEntry("runtimeConfig", "image: app-one");
    }

    @Test
    void startupWithAnInvalidTemplateGivesNoStateAndNoUnits() {
        Document broken = document(manifest(workload("w", "{{#if c}}", "{c: c}"), C));

        assertThat(AnkaiosState.of(broken).value()).isEmpty();
        assertThat(Renderer.create().render(broken).value()).isEmpty();
        assertThat(AnkaiosState.of(broken).report())
                .hasToString("new.yaml:2:71: error: the `if` block is never closed [template.syntax]");
    }

    private void accepts(String update, List<String> masks, String stored, String... changes) {
        AnkaiosState after = before.update(document(update), masks).orElseThrow();

        assertThat(data(after.toYaml())).isEqualTo(data(stored));
        assertThat(plan(before, after)).containsExactly(changes);
    }

    private void rejects(String update, String mask, String finding) {
        Checked<AnkaiosState> after = before.update(document(update), List.of(mask));

        assertThat(after.value()).isEmpty();
        assertThat(after.report()).hasToString(finding);
        assertThat(data(before.toYaml())).isEqualTo(data(START));
        assertThat(plan(state(START), before)).isEmpty();
    }

    private static String updated(String name, String tag) {
        return "update %s [/runtimeConfig: \"image: app-one\" -> \"image: app-%s\"]".formatted(name, tag);
    }

    private static String workload(String name, String tag, String aliases) {
        return "%s: {agent: a, runtime: podman, runtimeConfig: 'image: app-%s', configs: %s}"
                .formatted(name, tag, aliases);
    }

    private static String manifest(String workloads, String... configs) {
        return "apiVersion: v1\nworkloads: {%s}\nconfigs: {%s}\n".formatted(workloads, String.join(", ", configs));
    }
}
