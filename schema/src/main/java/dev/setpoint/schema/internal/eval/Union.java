package dev.setpoint.schema.internal.eval;

import com.networknt.schema.Schema;
import com.networknt.schema.path.NodePath;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** {@code anyOf} and {@code oneOf}. When no branch holds, only the closest one's failures are kept. */
final class Union implements Check {
    private final String keyword;
    private final Evaluator evaluator;
    private final Schema[] branches;
    private final Types[] types;

    Union(Site site, Evaluator evaluator) {
        this.keyword = site.keyword();
        this.evaluator = evaluator;
        branches = new Schema[site.value().size()];
        types = new Types[branches.length];
        for (int i = 0; i < branches.length; i++) {
            branches[i] = site.subschema(i);
            types[i] = Types.of(site.value().path(i).path("type"));
        }
    }

    @Override
    public void apply(Run run, JsonNode value, NodePath at) {
        if (!evaluate(run, value, at)) {
            run.failWithoutRemark();
        }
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
                    passed > 1 ? List.of(whole) : new ClosestBranch(whole, evaluator).choose(failed, refusing(value)));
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
