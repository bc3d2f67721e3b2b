package dev.setpoint.planner.ankaios;

import static dev.setpoint.planner.ankaios.Manifests.data;
import static dev.setpoint.planner.ankaios.Manifests.document;
import static dev.setpoint.planner.ankaios.Manifests.plan;
import static dev.setpoint.planner.ankaios.Manifests.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpdateTest {
    private static final String WEB = """
            apiVersion: v1
            workloads:
              web:
                agent: a
                runtime: podman
                runtimeConfig: "image: nginx"
                restartPolicy: ALWAYS
                files: [{mountPoint: /a, data: a}]
            """;

    private final AnkaiosState web = state(WEB);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            desiredState.workloads.*              | warning: the mask `desiredState.workloads.*` changes nothing: `*` is no wildcard in an update [mask.wildcard]
            desiredState.workloads.*.agent        | error: could not find the field of the mask `desiredState.workloads.*.agent`: there is no `desiredState.workloads.*` [mask.no-such-field]
            desiredState.configs.site             | warning: the mask `desiredState.configs.site` matches nothing in the state or in the update [mask.no-effect]
            desiredState.workloads.web.tags.team  | warning: the mask `desiredState.workloads.web.tags.team` matches nothing in the state or in the update [mask.no-effect]
            desiredState.workloads.web.files.0    | error: could not find the field of the mask `desiredState.workloads.web.files.0`: `desiredState.workloads.web.files` is a list [mask.no-such-field]
            desiredState.workloads.web.agent.name | error: could not find the field of the mask `desiredState.workloads.web.agent.name`: `desiredState.workloads.web.agent` is text [mask.no-such-field]
            workloads.web                         | error: could not find the field of the mask `workloads.web`: there is no `workloads` [mask.no-such-field]
            ''                                    | error: could not find the field of the mask `""`: it is empty [mask.no-such-field]
            """)
    void aMaskThatCannotDoWhatItSeemsToIsReported(String mask, String finding) {
        Checked<AnkaiosState> after = web.update(document("desiredState: {}"), List.of(mask));

        assertThat(after.report()).hasToString("--mask:1:1: " + finding);
        after.value().ifPresent(state -> assertThat(data(state.toYaml())).isEqualTo(data(WEB)));
    }

    @Test
    void aMaskCreatesMissingParents() {
        AnkaiosState after = web.update(
                        document("workloads: {web: {tags: {team: red, other: blue}}}"),
                        List.of("desiredState.workloads.web.tags.team"))
                .orElseThrow();

        assertThat(plan(web, after)).containsExactly("update web [/tags/team: \"red\"]");
    }

    @Test
    void anOptionalFieldReturnsToItsDefaultAndARequiredOneCannotGo() {
        Document nothing = document("apiVersion: v1");

        assertThat(plan(
                        web,
                        web.update(nothing, List.of("desiredState.workloads.web.restartPolicy"))
                                .orElseThrow()))
                .containsExactly("update web [/restartPolicy: \"ALWAYS\" -> \"NEVER\"]");
        assertThat(web.update(nothing, List.of("desiredState.workloads.web.agent"))
                        .report()
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("field.missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            workload: {web: {agent: b}}                  | field.misspelt
            {desiredState: {}, workloads: {web: {}}}     | field.misplaced
            {kind: Pod}                                  | document.not-a-manifest
            workloads: [web]                             | value.type
            desiredState: web                            | value.type
            {apiVersion: v3, workloads: {}}              | api-version.unsupported
            """)
    void anUpdateThatIsMisreadDeletesNothing(String update, String rule) {
        for (Checked<AnkaiosState> after : List.of(
                web.update(document(update), List.of("desiredState.workloads.web")),
                web.merge(List.of(document(update))))) {
            assertThat(after.value()).isEmpty();
            assertThat(after.report().findings()).extracting(Finding::rule).containsExactly(rule);
        }
    }

    @Test
    void withoutMasksTheUpdateReplacesTheState() {
        AnkaiosState after = web.update(document("desiredState: {apiVersion: v1, configs: {a: b}}"), List.of())
                .orElseThrow();

        assertThat(after.toYaml()).isEqualTo("apiVersion: v1\nconfigs:\n  a: b\n");
        assertThat(plan(web, after)).containsExactly("remove web");
    }

    @Test
    void aMergeReplacesEachEntryWholeAndTakesEitherVersion() {
        AnkaiosState after = web.merge(List.of(document("configs: {site: {id: 010}}"), document("""
                        apiVersion: v0.1
                        workloads:
                          web: {agent: a, runtime: podman, runtimeConfig: "image: nginx", tags: [{key: team, value: red}]}
                        """)))
                .orElseThrow();

        assertThat(data(after.toYaml())).isEqualTo(data("""
                apiVersion: v1
                workloads:
                  web: {agent: a, runtime: podman, runtimeConfig: "image: nginx", tags: {team: red}}
                configs: {site: {id: "010"}}
                """));
    }

    @Test
    void anUpdateThatClosesACycleIsRejected() {
        String waiting =
                "workloads: {%s: {agent: a, runtime: podman, runtimeConfig: 'image: x', dependencies: {%s: ADD_COND_RUNNING}}}";
        AnkaiosState half =
                web.merge(List.of(document(waiting.formatted("a", "b")))).orElseThrow();

        assertThat(half.merge(List.of(document(waiting.formatted("b", "a")))).report())
                .hasToString("new.yaml:1:86: error: the dependencies form a cycle: a -> b -> a [dependency.cycle]");
    }

    @Test
    void deletingConfigsKeepsTheRestOfTheFileAsItIs() {
        AnkaiosState state = state("""
                # Line 3
                desiredState:
                  configs: # all of them
                    b:
                    - one

                    - two
                    # The note
                    a: 'text'
                    B: |
                      text
                  apiVersion: v1
                """);

        assertThat(state.configKeys()).containsExactly("B", "a", "b");
        assertThat(state.deleteConfigs(List.of("B", "b")).orElseThrow().toYaml())
                .isEqualTo("""
                # Line 3
                desiredState:
                  configs: # all of them
                    # The note
                    a: 'text'
                  apiVersion: v1
                """);
        assertThat(state.deleteConfigs(state.configKeys()).orElseThrow().toYaml())
                .contains("  configs: {} # all of them\n");
    }

    @Test
    void deletingAnAnchoredConfigWritesItsAliasesOut() {
        AnkaiosState state = state("apiVersion: v1\nconfigs:\n  a: &shared {x: z}\n  b: *shared\n");

        assertThat(state.deleteConfigs(List.of("a")).orElseThrow().toYaml())
                .isEqualTo("apiVersion: v1\nconfigs:\n  b:\n    x: z\n");
    }

    @Test
    void commentsSurviveAnchorsFlowStyleAndASecondDeletion() {
        AnkaiosState state = state("""
                # top
                apiVersion: v1
                configs:
                  a: &all
                    x: &one z
                  # about b
                  b: *all # same as a
                  c: [*one, "2"] # a list
                  d: gone
                """);

        AnkaiosState once = state.deleteConfigs(List.of("a")).orElseThrow();

        assertThat(once.deleteConfigs(List.of("d")).orElseThrow().toYaml()).isEqualTo("""
                # top
                apiVersion: v1
                configs:
                  # about b
                  b: # same as a
                    x: z
                  c: [z, "2"] # a list
                """);
        assertThat(state("{apiVersion: v1, configs: {a: b, c: d}} # flow")
                        .deleteConfigs(List.of("a"))
                        .orElseThrow()
                        .toYaml())
                .isEqualTo("{apiVersion: v1, configs: {c: d}} # flow");
    }

    @Test
    void deletingAfterAnUpdateKeepsTheUpdate() {
        AnkaiosState merged =
                web.merge(List.of(document("configs:\n  a: one\n  b: two\n"))).orElseThrow();

        assertThat(data(merged.deleteConfigs(List.of("a")).orElseThrow().toYaml()))
                .isEqualTo(data(WEB + "configs: {b: two}"));
    }
}
