package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.margo.DescribedApplication;
import dev.setpoint.planner.internal.margo.SiteTable;
import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.planner.margo.DeviceDeployment.Disposition;
import dev.setpoint.planner.margo.DeviceInstantiation.Result;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Gathers the results of a fleet's devices. A problem that many devices have alike becomes one finding. */
final class FleetTally {
    private static final RuleId NO_DEVICE = RuleId.of("instantiate.no-device");
    private static final int MOST_NAMED = 3;

    private final DescribedApplication application;
    private final Findings findings;
    private final List<Report> reports = new ArrayList<>();
    private final List<TakenName> ids = new ArrayList<>();
    private final List<DeviceDeployment> deployments = new ArrayList<>();
    private final List<PlannedFile> changed = new ArrayList<>();
    private final Map<Problem, List<String>> shared = new LinkedHashMap<>();
    private boolean allAreKnown = true;

    /** Takes the findings of the files that all devices share. */
    FleetTally(DescribedApplication application, Findings findings) {
        this.application = application;
        this.findings = findings;
    }

    void add(Result result) {
        reports.add(result.report);
        Optional.ofNullable(result.deployment).ifPresent(deployments::add);
        Optional.ofNullable(result.changed).ifPresent(changed::add);
        TakenName id = result.id;
        if (id == null) {
            allAreKnown &= !result.report.hasErrors();
        } else {
            ids.add(id);
            result.shared.forEach(problem ->
                    shared.computeIfAbsent(problem, first -> new ArrayList<>(1)).add(id.name()));
        }
    }

    /**
     * Makes the checks that need all devices.
     *
     * @param where the file that a finding about the devices as a whole is put under
     */
    Checked<FleetDeployments> finish(SiteTable table, DeviceGlobs only, String where, List<String> inputs) {
        Description description = application.description();
        Parameter.concealSecrets(
                description.parameters(), each -> application.settings().looksSecret(each.name()), findings);
        Set<String> known = ids.stream().map(TakenName::name).collect(Collectors.toCollection(TreeSet::new));
        if (allAreKnown) {
            checkDevices(known, table, only, Place.startOf(new Source(where, "")));
        }
        shared.keySet().removeIf(problem -> table.isFaulty() && problem.rule().equals(Parameter.MISSING));
        reports.add(TakenName.clashes(ids));
        Report ofDevices = Report.combine(reports);
        if (findings.hasErrors()
                || ofDevices.hasErrors()
                || shared.keySet().stream().anyMatch(problem -> problem.severity() == Severity.ERROR)) {
            // Nothing will be written.
            shared.keySet().removeIf(problem -> problem.rule().equals(DeviceInstantiation.IN_CLEAR));
        }
        shared.forEach(this::report);
        Report report = Report.combine(List.of(findings.report(), ofDevices));
        deployments.sort(Comparator.comparing(DeviceDeployment::device));
        ids.forEach(id -> inputs.add(id.file()));
        return Checked.of(new FleetDeployments(deployments, changed, inputs), report);
    }

    private void checkDevices(Set<String> known, SiteTable table, DeviceGlobs only, Place where) {
        if (known.isEmpty()) {
            findings.error(NO_DEVICE, where, "there are no device capabilities here", "check the path");
            return;
        }
        table.checkDevices(known);
        for (String glob : only.idleAmong(known)) {
            findings.error(
                    NO_DEVICE,
                    where,
                    "no device's id matches " + Words.quote(glob),
                    "match the whole id, such as "
                            + Words.quote(known.iterator().next()) + "; only `**` matches a `/`");
        }
        long picked = known.stream().filter(only::picks).count();
        if (picked > 0
                && deployments.stream()
                                .filter(each -> each.disposition() == Disposition.UNFIT)
                                .count()
                        == picked) {
            findings.error(
                    NO_DEVICE,
                    application.description().id(),
                    "no device fits: " + String.join("; ", deployments.get(0).reasons()),
                    "choose other devices, or correct their capabilities");
        }
    }

    private void report(Problem problem, List<String> devices) {
        String more = devices.size() > MOST_NAMED ? " and " + (devices.size() - MOST_NAMED) + " more" : "";
        String named = devices.stream().limit(MOST_NAMED).map(Words::quote).collect(Collectors.joining(", "));
        String message = problem.message() + " (on " + named + more + ")";
        findings.add(new Problem(problem.rule(), problem.severity(), problem.place(), message, problem.hint()));
    }
}
