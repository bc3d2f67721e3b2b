package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Keyring;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Renders Margo deployments to Helm releases and Compose projects. */
public final class MargoRenderer implements FormatRenderer.Alone {
    private final SecretNames secretNames = new SecretNames();
    private final @Nullable Document credentials;
    private final Client client;

    public MargoRenderer(@Nullable Document credentials, @Nullable String client) {
        this.client = Client.named(client);
        this.credentials = credentials;
    }

    @Override
    public boolean takes(Subject subject) {
        return Margo.is(subject, DocumentKind.DEPLOYMENT);
    }

    @Override
    public void render(Subject subject, Rendering out) {
        Deployment deployment = new Deployment(subject.root());
        List<UnitTree> units =
                DeploymentUnits.of(deployment, client, Margo.settingsOf(subject), secretNames, subject.findings());
        out.addAll(MargoDocuments.claimOf(deployment), units);
    }

    @Override
    public List<PlannedFile> files(List<UnitTree> units) {
        List<PlannedFile> files = new ArrayList<>();
        for (UnitTree unit : units) {
            if (unit.kind().equals(UnitKind.HELM.title())) {
                JsonNode values = unit.content().path(UnitKind.HELM.configuration());
                files.add(PlannedFile.of(unit.name() + "/values.yaml", HelmValues.write(values))
                        .secretIf(unit.hasSecretIn(values)));
            } else if (unit.kind().equals(UnitKind.COMPOSE.title())) {
                JsonNode variables = unit.content().path(UnitKind.COMPOSE.configuration());
                files.add(PlannedFile.of(unit.name() + "/.env", DotEnv.write(variables))
                        .secretIf(unit.hasSecretIn(variables))
                        .replacing(DotEnv::isOurs));
            }
        }
        if (credentials != null) {
            Keyring keyring = new Keyring(ParsedDocument.onlyRoot(credentials, new Findings()));
            files.addAll(new RegistryConfigs(keyring).files(units));
        }
        return files;
    }
}
