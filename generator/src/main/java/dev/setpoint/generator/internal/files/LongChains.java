package dev.setpoint.generator.internal.files;

import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Every style follows references on the thread's stack, as a Java compiler then does. A chain too long for it is a finding. */
public final class LongChains {
    /** Works out the files of some schemas, and writes none. */
    public interface RootRenderer {
        Checked<PendingFiles> render(List<Root> roots) throws IOException;
    }

    /** Each class repeats what it inherits, so the sources grow with the square of the depth. LinkML has the same limit. */
    private static final int DEEPEST = 200;

    private LongChains() {}

    public static Checked<PendingFiles> render(List<Root> roots, RootRenderer renderer) throws IOException {
        for (Root root : roots) {
            SchemaModel model = root.model();
            Optional<JsonNode> deep = model.definitions().stream()
                    .filter(definition -> addsFields(definition) && isTooDeep(definition, model))
                    .findFirst();
            if (deep.isPresent()) {
                return refusal(
                        model,
                        deep.get(),
                        "this definition inherits through more than " + DEEPEST + " others",
                        "shorten the chain of `allOf`");
            }
        }
        try {
            return renderer.render(roots);
        } catch (StackOverflowError e) {
            SchemaModel model = culprit(roots, renderer).model();
            return refusal(
                    model,
                    model.json(),
                    "the definitions of this schema form a chain that is too long for the stack of this thread",
                    "shorten the chain of references, or give Java a larger stack with `-Xss`");
        }
    }

    private static boolean addsFields(JsonNode definition) {
        return definition.has("properties")
                || definition.path("allOf").valueStream().anyMatch(part -> part.has("properties"));
    }

    private static boolean isTooDeep(JsonNode definition, SchemaModel model) {
        Set<JsonNode> seen = SchemaModel.newNodeSet();
        List<JsonNode> level = List.of(definition);
        for (int depth = 0; depth <= DEEPEST && !level.isEmpty(); depth++) {
            level = level.stream()
                    .flatMap(heir -> model.parents(heir).stream())
                    .filter(seen::add)
                    .toList();
        }
        return !level.isEmpty();
    }

    private static Checked<PendingFiles> refusal(SchemaModel model, JsonNode at, String message, String hint) {
        Findings findings = new Findings();
        findings.error(
                CommonRules.SCHEMA_TOO_LARGE,
                model.provenanceOf(at)
                        .or(() -> model.provenanceOf(model.json()))
                        .orElseThrow()
                        .place(),
                message,
                hint);
        return Checked.failed(findings.report(0));
    }

    /** Returns the first schema that overflows the stack by itself. If none before it does, it is the last. */
    private static Root culprit(List<Root> roots, RootRenderer renderer) throws IOException {
        for (Root root : roots.subList(0, roots.size() - 1)) {
            try {
                renderer.render(List.of(root));
            } catch (StackOverflowError e) {
                return root;
            }
        }
        return roots.get(roots.size() - 1);
    }
}
