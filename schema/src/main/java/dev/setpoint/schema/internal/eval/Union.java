package dev.setpoint.schema.internal.eval;

import com.networknt.schema.Schema;
import com.networknt.schema.path.NodePath;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** {@code anyOf} and {@code oneOf}. When no branch holds, only the closest one's failures are kept. */
final class Union implements Check {
    private final String keyword;
    private final SchemaModel model;
    private final Schema[] branches;
    private final Types[] types;
    private final boolean mayRevisit;

    record Visit(Union union, Node node, Run.Mode mode) {}

    record Verdict(boolean passed, List<Remark> remarks) {}

    Union(Site site, SchemaModel model) {
        this.keyword = site.keyword();
        this.model = model;
        branches = new Schema[site.value().size()];
        types = new Types[branches.length];
        int forContainers = 0;
        for (int i = 0; i < branches.length; i++) {
            branches[i] = site.subschema(i);
            types[i] = Types.of(site.value().path(i).path("type"));
            forContainers += types[i].admitContainers() ? 1 : 0;
        }
        mayRevisit = forContainers > 1;
    }

    @Override
    public void apply(Run run, JsonNode value, NodePath at) {
        boolean passed = (mayRevisit && value.isContainer()) ? evaluateOnce(run, value, at) : evaluate(run, value, at);
        if (!passed) {
            run.failWithoutRemark();
        }
    }

    /** Each branch of an outer union meets the same children. Without a memory, time would be exponential in depth. */
    private boolean evaluateOnce(Run run, JsonNode value, NodePath at) {
        Visit visit = run.openUnions > 0 && !run.tracksEvaluated() ? new Visit(this, run.nodeAt(at), run.mode) : null;
        Verdict known = visit == null ? null : run.unionVerdicts.get(visit);
        if (known != null) {
            run.remarks.addAll(known.remarks());
            return known.passed();
        }
        int before = run.remarks.size();
        run.openUnions++;
        boolean passed = evaluate(run, value, at);
        run.openUnions--;
        if (visit != null) {
            run.unionVerdicts.put(
                    visit, new Verdict(passed, List.copyOf(run.remarks.subList(before, run.remarks.size()))));
        }
        return passed;
    }

    private boolean evaluate(Run run, JsonNode value, NodePath at) {
        boolean exclusive = keyword.equals("oneOf");
        List<ClosestBranch.Branch> failed = new ArrayList<>();
        int passed = 0;
        for (int i = 0; i < branches.length && (passed == 0 || exclusive || run.tracksEvaluated()); i++) {
            if (!types[i].admit(value)) {
                continue;
            }
            int before = run.remarks.size();
            run.evaluationPathAddLast(i);
            boolean holds = run.passes(branches[i], value, at, run.mode);
            run.evaluationPathRemoveLast();
            if (!holds) {
                failed.add(new ClosestBranch.Branch(branches[i].getSchemaNode(), run.takeRemarks(before)));
            } else if (++passed > 1) {
                run.takeRemarks(before);
            }
        }
        if (passed == 1 || (passed > 1 && !exclusive)) {
            return true;
        }
        if (run.mode != Run.Mode.SILENT) {
            Failure whole = run.failure(keyword, at, "");
            run.remarks.addAll(
                    passed > 1 ? List.of(whole) : new ClosestBranch(whole, model).choose(failed, refusing(value)));
        }
        return false;
    }

    private Types refusing(JsonNode value) {
        Types all = new Types(0);
        for (Types branch : types) {
            all = branch.admit(value) ? all : all.or(branch);
        }
        return all;
    }
}
