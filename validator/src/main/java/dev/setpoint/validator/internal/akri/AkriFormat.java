package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.CustomResources;
import dev.setpoint.validator.internal.kubernetes.ServerCheck;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.akri.AkriSet;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.akri.Discovery;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.List;
import java.util.Optional;

/** Akri's documents, combined and split, and the list of devices that stands in for a discovery handler. */
public final class AkriFormat implements AkriSet.Origin {
    private final Limits limits;

    public AkriFormat(Options options) {
        this.limits = options.limits();
    }

    @Override
    public Match match(Node root) {
        return AkriKind.meantBy(root).map(kind -> kind.resource().match(root)).orElse(Match.NONE);
    }

    @Override
    public void check(Subject subject) {
        AkriKind kind = AkriKind.of(subject);
        Optional<BrokerWorkload> workload = BrokerWorkload.of(subject);
        CompiledSchema schema = CompiledSchema.of(kind.schema().schema());
        if (!kind.isReadByKubectl()) {
            schema.check(subject.root(), subject.findings());
            return;
        }
        CustomResources.check(
                subject, schema, workload.map(BrokerWorkload::kubernetesSpecs).orElse(List.of()), SplitMixups.of(kind));
        ServerCheck.checkMetadata(subject.root().get("metadata"), subject.findings());
        if (kind.isInstance()) {
            InstanceSlots.check(subject);
        }
        Discovery.of(subject).ifPresent(discovery -> HandlerDetails.check(discovery, limits));
        workload.ifPresent(Brokers::check);
        NameLimits.check(subject);
    }

    @Override
    public void checkAlone(List<Subject> subjects) {
        if (subjects.size() > 1) {
            NameLimits.check(new AkriSet(subjects));
        }
    }

    @Override
    public void checkTogether(List<Subject> subjects, Unparsed unparsed) {
        AkriSet set = new AkriSet(subjects);
        DiscoveryLinks.check(set);
        NameLimits.check(set);
        DiscoveryLinks.checkComplete(set, unparsed);
    }

    @Override
    public Checked<?> bind(Node root) {
        return AkriKind.meantBy(root).orElseThrow().isReadByKubectl()
                ? KubernetesYaml.bind(root, modelClass(root), new Findings())
                : AkriSet.Origin.super.bind(root);
    }

    @Override
    public Class<?> modelClass(Node root) {
        return AkriKind.meantBy(root).orElseThrow().schema().modelClass();
    }
}
