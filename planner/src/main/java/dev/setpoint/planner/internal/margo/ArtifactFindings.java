package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Target;
import java.util.function.BiConsumer;

/** Checks a deployment that was just made against its artifacts, and reports in the description, which the user has. */
record ArtifactFindings(Description source, BiConsumer<Deployment, Findings> check) {
    void report(Document made, Profile chosen, Findings findings) {
        Findings ofMade = new Findings();
        Deployment deployment = new Deployment(ParsedDocument.onlyRoot(made, new Findings()));
        check.accept(deployment, ofMade);
        for (Problem problem : ofMade.problems()) {
            Node node = problem.place().node();
            if (node != null && node.root().equals(deployment.root())) {
                findings.add(problem.at(originOf(node, deployment, chosen).place()));
            } else {
                findings.add(problem);
            }
        }
    }

    private Node originOf(Node node, Deployment deployment, Profile chosen) {
        for (Parameter parameter : deployment.parameters()) {
            if (node.pointer().startsWith(parameter.node().pointer() + "/")) {
                return source.parameter(parameter.name()).targets().stream()
                        .map(Target::pointer)
                        .filter(pointer -> pointer.text().equals(node.text()))
                        .findFirst()
                        .orElse(chosen.node());
            }
        }
        String inProfile =
                node.pointer().substring(deployment.profile().node().pointer().length());
        return NodeValues.nearest(chosen.node(), inProfile);
    }
}
