package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.margo.DescribedApplication;
import dev.setpoint.planner.internal.margo.GivenValues;
import dev.setpoint.planner.internal.margo.SiteTable;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.margo.Margo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes or upgrades one application's deployment on each device that fits. A new deployment's id follows from the ids of
 * the application and the device, so doing it twice changes nothing. It is a builder, and not thread-safe.
 *
 * <pre>{@code
 * FleetDeployments canary = FleetInstantiation.of(description, devices).only("line-1").over(folder).orElseThrow();
 * canary.writeTo(folder);
 * }</pre>
 *
 * <p>A value comes from {@link #set}, else {@link #sites}, {@link #values}, the existing deployment, the default.
 */
public final class FleetInstantiation {
    private final Document description;
    private final List<Document> devices;
    private final List<Document> valueFiles = new ArrayList<>();
    private final Map<String, String> assignments = new LinkedHashMap<>();
    private final DeviceGlobs only = new DeviceGlobs();
    private Limits limits = Limits.DEFAULT;
    private ArtifactPaths artifacts = ArtifactPaths.NONE;
    private @Nullable Document sites;
    private @Nullable String profileId;
    private @Nullable String namespace;

    private FleetInstantiation(Document description, List<Document> devices) {
        this.description = description;
        this.devices = devices;
    }

    /** Starts from an ApplicationDescription and the DeviceCapabilities of each device. */
    public static FleetInstantiation of(Document description, List<Document> devices) {
        return new FleetInstantiation(description, devices);
    }

    /** Takes the devices from files and folders. Other documents in a folder are passed over. */
    public static FleetInstantiation of(Document description, Path... devices) throws IOException {
        return of(description, FoundDocuments.under(devices));
    }

    /** Adds a mapping of parameter names to values, for every device. A later one wins over an earlier one. */
    public FleetInstantiation values(Document values) {
        valueFiles.add(values);
        return this;
    }

    /**
     * Sets the table of each device's own values, with a {@code device} column and a column for each parameter. It is
     * CSV or TSV if its name ends so, and otherwise a YAML list of rows.
     */
    public FleetInstantiation sites(Document table) {
        this.sites = table;
        return this;
    }

    /** Gives one parameter a value on every device. For a list, write {@code [a, b]}. */
    public FleetInstantiation set(String parameter, String value) {
        assignments.put(parameter, value);
        return this;
    }

    /**
     * Picks the devices whose ids match this glob or an earlier one, and leaves the others as they are. A {@code *} stays
     * within one part of an id such as {@code gateway/child}, and {@code **} does not.
     *
     * @throws IllegalArgumentException if the glob is malformed
     */
    public FleetInstantiation only(String glob) {
        only.add(glob);
        return this;
    }

    /** Takes the profile of this id, rather than the first that fits. A device that it does not fit is unfit. */
    public FleetInstantiation profile(String profileId) {
        this.profileId = profileId;
        return this;
    }

    /** Sets {@code metadata.namespace}, which is {@code default} in a new deployment otherwise. */
    public FleetInstantiation namespace(String namespace) {
        this.namespace = namespace;
        return this;
    }

    /** Checks each deployment against an artifact, as {@link Instantiation#artifact} does. */
    public FleetInstantiation artifact(String component, Path path) {
        artifacts = artifacts.with(component, path);
        return this;
    }

    /** Like {@link #artifact} for all other components, with the folder that {@code setpoint pull} wrote. */
    public FleetInstantiation artifacts(Path folder) {
        artifacts = artifacts.withFolder(folder);
        return this;
    }

    /** Sets the limits for the files that are read, and for patterns. */
    public FleetInstantiation limits(Limits limits) {
        this.limits = limits;
        return this;
    }

    /** Works out the deployments over those in a folder, which need not exist. It writes nothing. */
    public Checked<FleetDeployments> over(Path folder) {
        return run((device, path) -> Optional.of(folder.resolve(path))
                .filter(Files::isRegularFile)
                .map(file -> Input.of(file, Input.Origin.NAMED)));
    }

    /** Works out the deployments over those that the devices have of this application, by device id. */
    public Checked<FleetDeployments> over(Map<String, Document> existing) {
        return run((device, path) -> Optional.ofNullable(existing.get(device)).map(Input::of));
    }

    private Checked<FleetDeployments> run(BiFunction<String, String, Optional<Input>> existing) {
        Findings findings = new Findings();
        DescribedApplication application = DescribedApplication.read(description, limits, artifacts, findings)
                .orElse(null);
        if (application == null
                || (profileId != null
                        && Margo.chooseProfile(application.description(), null, profileId, null, findings)
                                .isEmpty())) {
            return Checked.failed(findings.report());
        }
        List<GivenValues> common = GivenValues.read(application, assignments, valueFiles, findings);
        SiteTable table = new SiteTable(application, findings);
        List<String> inputs = new ArrayList<>(List.of(description.name()));
        valueFiles.forEach(file -> inputs.add(file.name()));
        if (sites != null) {
            table.read(sites);
            inputs.add(sites.name());
        }
        DeviceInstantiation each = new DeviceInstantiation(
                application,
                profileId,
                namespace,
                device -> List.of(common.get(0), table.valuesOf(device), common.get(1)),
                existing,
                only);
        FleetTally tally = new FleetTally(application, findings);
        Parallel.map(FoundDocuments.inputsOf(devices), each::of, results -> results.forEach(tally::add));
        return tally.finish(table, only, FoundDocuments.nameOf(devices), inputs);
    }
}
