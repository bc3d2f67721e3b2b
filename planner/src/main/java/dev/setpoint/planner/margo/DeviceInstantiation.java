package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.margo.DeploymentMaker;
import dev.setpoint.planner.internal.margo.DescribedApplication;
import dev.setpoint.planner.internal.margo.GivenValues;
import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.planner.margo.DeviceDeployment.Disposition;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Works out the deployment of each device in one input. It runs on any thread, and its results hold on to no tree of a
 * device's own files, so that a fleet is never in memory as a whole.
 *
 * @param values gives a device's sources of values
 * @param existing gives the deployment of a device's id and its path, if there is one
 */
record DeviceInstantiation(
        DescribedApplication application,
        @Nullable String profileId,
        @Nullable String namespace,
        Function<String, List<GivenValues>> values,
        BiFunction<String, String, Optional<Input>> existing,
        DeviceGlobs only) {
    private static final RuleId DUPLICATE = RuleId.of("device.duplicate-id");
    static final RuleId IN_CLEAR = RuleId.of("secret.in-clear");

    /** What has been found out about one device. */
    static final class Result {
        /** The findings in the device's own files. */
        Report report;

        /** The problems in files that all devices share, which many devices may have alike. */
        final List<Problem> shared = new ArrayList<>(0);

        @Nullable
        TakenName id;

        @Nullable
        DeviceDeployment deployment;

        @Nullable
        PlannedFile changed;

        Result(Report report) {
            this.report = report;
        }
    }

    List<Result> of(Input input) {
        Checked<Document> read = input.read(application.limits());
        if (read.value().isEmpty()) {
            return List.of(new Result(read.report()));
        }
        List<Result> results = new ArrayList<>(1);
        for (ParsedDocument document : ParsedDocument.partsOf(read.orElseThrow())) {
            // What does not parse may be a device, and must not be passed over.
            boolean other = document.root().exists()
                    && !Margo.kindOf(document.root()).equals(Optional.of(DocumentKind.CAPABILITIES));
            results.add(
                    other && input.origin() == Input.Origin.FOUND
                            ? new Result(new Report(0, 1, List.of()))
                            : of(document));
        }
        return results;
    }

    private Result of(ParsedDocument document) {
        Result result = new Result(Report.EMPTY);
        Findings findings = new Findings();
        Capabilities device = Margo.readDevice(document, application.limits(), findings);
        if (device != null && DeviceFolders.check(device.id(), findings)) {
            result.id = TakenName.of(
                    DUPLICATE, "device", device.id().text(), device.id().place());
            if (!only.picks(device.id().text())) {
                return result;
            }
            instantiate(device, result, findings);
        }
        result.report = Report.combine(List.of(findings.report(), result.report));
        return result;
    }

    private void instantiate(Capabilities device, Result result, Findings own) {
        String id = device.id().text();
        String path = id + "/" + application.id() + ".yaml";
        Checked<Document> read = existing.apply(id, path)
                .map(input -> input.read(application.limits()))
                .orElse(null);
        Document earlier = read == null ? null : read.value().orElse(null);
        Deployment upgraded =
                earlier == null ? null : application.readExisting(earlier, own).orElse(null);
        if (read != null && (upgraded == null || !DescribedApplication.isFor(upgraded.deviceId(), "device", id, own))) {
            result.report = earlier == null ? read.report() : Report.EMPTY;
            return;
        }
        Findings findings = new Findings();
        Optional<Profile> profile =
                Margo.chooseProfile(application.description(), device, profileId, upgraded, findings);
        if (profile.isEmpty() || findings.hasErrors()) {
            List<String> reasons = findings.problems().stream()
                    .map(Problem::message)
                    .distinct()
                    .toList();
            result.deployment = new DeviceDeployment(id, path, Disposition.UNFIT, new byte[0], reasons);
            return;
        }
        new DeploymentMaker(application, profile.get(), device.id(), namespace, upgraded, findings)
                .make(upgraded != null ? upgraded.id().text() : idOn(id), values.apply(id), earlier)
                .ifPresent(made -> record(result, id, path, earlier, made, findings));
        for (Problem problem : findings.problems()) {
            Source source = problem.place().source();
            if (source.equals(device.root().source())
                    || (upgraded != null && source.equals(upgraded.root().source()))) {
                own.add(problem);
            } else {
                result.shared.add(problem);
            }
        }
    }

    /** Existing fleets depend on these ids, so the way they are worked out must never change. */
    private String idOn(String device) {
        String name = "setpoint/margo/" + application.id() + "/" + device;
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private void record(
            Result result, String device, String path, @Nullable Document earlier, Document made, Findings findings) {
        byte[] bytes = made.bytes();
        String before = earlier == null ? "" : Digests.of(earlier.bytes());
        Disposition disposition = earlier == null
                ? Disposition.CREATED
                : before.equals(Digests.of(bytes)) ? Disposition.UNCHANGED : Disposition.UPDATED;
        result.deployment = new DeviceDeployment(device, path, disposition, bytes, List.of());
        if (disposition != Disposition.UNCHANGED) {
            boolean secret = warnOfSecrets(made, findings);
            result.changed = PlannedFile.of(path, bytes)
                    .secretIf(secret && earlier == null)
                    .replacing((folder, file) ->
                            Digests.of(Files.readAllBytes(file)).equals(before));
        }
    }

    private boolean warnOfSecrets(Document made, Findings findings) {
        List<Parameter> secrets = new Deployment(
                        ParsedDocument.partsOf(made).get(0).root())
                .parameters().stream()
                        .filter(parameter ->
                                parameter.isFilled() && parameter.value().kind() != Node.Kind.BOOLEAN)
                        .filter(parameter -> application.settings().looksSecret(parameter.name())
                                || Secrets.showsIn(parameter.value()))
                        .toList();
        for (Parameter secret : secrets) {
            findings.warning(
                    IN_CLEAR,
                    application.description().parameter(secret.name()).node(),
                    "the secret parameter " + Words.quote(secret.name()) + " is written in clear",
                    "keep the files out of Git or encrypt them there, or give the name of a secret that the device holds");
        }
        return !secrets.isEmpty();
    }
}
