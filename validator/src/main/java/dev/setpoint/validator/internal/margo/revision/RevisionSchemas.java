package dev.setpoint.validator.internal.margo.revision;

import dev.setpoint.model.margo.RegistryCredentials;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.validator.internal.generated.margo.RegistryCredentialsValidator;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.Collections;
import java.util.List;

/** The generated validator and class of each document in each revision. Only those that are met are loaded. */
public final class RevisionSchemas {
    private RevisionSchemas() {}

    public static CompiledSchema of(DocumentKind kind, Revision revision) {
        return CompiledSchema.of(
                switch (revision) {
                    case DRAFT, PR1 -> pr1(kind);
                    case RC2 -> rc2(kind);
                    case RC3 -> rc3(kind);
                });
    }

    public static Class<?> modelClass(DocumentKind kind, Revision revision) {
        List<Class<?>> byRevision = switch (kind) {
            case DEPLOYMENT ->
                List.of(
                        dev.setpoint.model.margo.pr1.DesiredState.class,
                        dev.setpoint.model.margo.rc2.DesiredState.class,
                        dev.setpoint.model.margo.rc3.DesiredState.class);
            case DESCRIPTION ->
                List.of(
                        dev.setpoint.model.margo.pr1.ApplicationDescription.class,
                        dev.setpoint.model.margo.rc2.ApplicationDescription.class,
                        dev.setpoint.model.margo.rc3.ApplicationDescription.class);
            case CAPABILITIES ->
                List.of(
                        dev.setpoint.model.margo.pr1.DeviceCapabilities.class,
                        dev.setpoint.model.margo.rc2.DeviceCapabilities.class,
                        dev.setpoint.model.margo.rc3.DeviceCapabilities.class);
            case MANIFEST ->
                List.of(
                        dev.setpoint.model.margo.pr1.StateManifest.class,
                        dev.setpoint.model.margo.rc2.StateManifest.class,
                        dev.setpoint.model.margo.rc3.StateManifest.class);
            case STATUS ->
                List.of(
                        dev.setpoint.model.margo.pr1.DeploymentStatus.class,
                        dev.setpoint.model.margo.rc2.DeploymentStatus.class,
                        dev.setpoint.model.margo.rc3.DeploymentStatus.class);
            case CREDENTIALS -> Collections.nCopies(Revision.MODELLED.size(), RegistryCredentials.class);
        };
        return byRevision.get(Revision.MODELLED.indexOf(revision.modelled()));
    }

    private static Schema pr1(DocumentKind kind) {
        return switch (kind) {
            case DEPLOYMENT -> new dev.setpoint.validator.margo.pr1.DesiredStateValidator().schema();
            case DESCRIPTION ->
                new dev.setpoint.validator.internal.generated.margo.pr1.ApplicationDescriptionValidator().schema();
            case CAPABILITIES ->
                new dev.setpoint.validator.internal.generated.margo.pr1.DeviceCapabilitiesValidator().schema();
            case MANIFEST -> new dev.setpoint.validator.internal.generated.margo.pr1.StateManifestValidator().schema();
            case STATUS -> new dev.setpoint.validator.internal.generated.margo.pr1.DeploymentStatusValidator().schema();
            case CREDENTIALS -> new RegistryCredentialsValidator().schema();
        };
    }

    private static Schema rc2(DocumentKind kind) {
        return switch (kind) {
            case DEPLOYMENT -> new dev.setpoint.validator.margo.rc2.DesiredStateValidator().schema();
            case DESCRIPTION ->
                new dev.setpoint.validator.internal.generated.margo.rc2.ApplicationDescriptionValidator().schema();
            case CAPABILITIES ->
                new dev.setpoint.validator.internal.generated.margo.rc2.DeviceCapabilitiesValidator().schema();
            case MANIFEST -> new dev.setpoint.validator.internal.generated.margo.rc2.StateManifestValidator().schema();
            case STATUS -> new dev.setpoint.validator.internal.generated.margo.rc2.DeploymentStatusValidator().schema();
            case CREDENTIALS -> new RegistryCredentialsValidator().schema();
        };
    }

    private static Schema rc3(DocumentKind kind) {
        return switch (kind) {
            case DEPLOYMENT -> new dev.setpoint.validator.margo.rc3.DesiredStateValidator().schema();
            case DESCRIPTION ->
                new dev.setpoint.validator.internal.generated.margo.rc3.ApplicationDescriptionValidator().schema();
            case CAPABILITIES ->
                new dev.setpoint.validator.internal.generated.margo.rc3.DeviceCapabilitiesValidator().schema();
            case MANIFEST -> new dev.setpoint.validator.internal.generated.margo.rc3.StateManifestValidator().schema();
            case STATUS -> new dev.setpoint.validator.internal.generated.margo.rc3.DeploymentStatusValidator().schema();
            case CREDENTIALS -> new RegistryCredentialsValidator().schema();
        };
    }
}
