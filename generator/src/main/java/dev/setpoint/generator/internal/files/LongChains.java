package dev.setpoint.generator.internal.files;

import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import java.io.IOException;
import java.util.List;

/** Every style follows references on the thread's stack, as a Java compiler then does. A chain too long for it is a finding. */
public final class LongChains {
    /** Works out the files of some schemas, and writes none. */
    public interface RootRenderer {
        Checked<PendingFiles> render(List<Root> roots) throws IOException;
    }

    private LongChains() {}

    public static Checked<PendingFiles> render(List<Root> roots, RootRenderer renderer) throws IOException {
        try {
            return renderer.render(roots);
        } catch (StackOverflowError e) {
            SchemaModel model = culprit(roots, renderer).model();
            Findings findings = new Findings();
            findings.error(
                    CommonRules.SCHEMA_TOO_LARGE,
                    model.provenanceOf(model.json()).orElseThrow().place(),
                    "the definitions of this schema form a chain that is too long for the stack of this thread",
                    "shorten the chain of references, or give Java a larger stack with `-Xss`");
            return Checked.failed(findings.report(0));
        }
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
