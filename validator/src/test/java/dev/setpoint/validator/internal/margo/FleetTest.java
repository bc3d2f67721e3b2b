package dev.setpoint.validator.internal.margo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A repository of many sites, of which some have one planted fault. */
class FleetTest {
    private static final int SITES = 300;

    private record Fault(String file, String old, String replacement, String foundIn, String rule) {}

    private static final List<Fault> FAULTS = List.of(
            new Fault("kiln.yaml", "\"120\"", "601", "kiln.yaml", "parameter.range"),
            new Fault("kiln.yaml", "kiln-monitor\n", "kiln-watcher\n", "kiln.yaml", "application.unknown"),
            new Fault("finder.yaml", "chip", "dent", "finder.yaml", "parameter.option"),
            new Fault("finder.yaml", "deviceId: line", "deviceId: lane", "finder.yaml", "device.unknown"),
            new Fault("device.json", "\"camera\"", "\"speaker\"", "finder.yaml", "device.ineligible"),
            new Fault("device.json", "\"canbus\"", "\"usb\"", "kiln.yaml", "device.equipment"),
            new Fault("device.json", "16Gi", "8Gi", "device.json", "device.overcommitted"),
            new Fault("status.json", "\"store\"", "\"shop\"", "status.json", "status.components"));

    @TempDir
    Path repository;

    @Test
    void exampleFleetIsClean() throws IOException {
        Report report = Validator.builder().together(true).build().validate(Examples.FOLDER.resolve("fleet"));

        assertThat(report).isEqualTo(new Report(8, 0, List.of()));
    }

    @Test
    void findsEveryPlantedFaultAndNothingElse() throws IOException {
        write("applications/kiln/margo.yaml", Examples.text("description-pr1.yaml"));
        write("applications/finder/margo.yaml", Examples.text("description-rc3.yaml"));
        List<String> planted = new ArrayList<>();
        for (int site = 0; site < SITES; site++) {
            String folder = "sites/" + site + "/";
            Map<String, String> files = site(site);
            if (site % 7 == 0) {
                Fault fault = FAULTS.get(site / 7 % FAULTS.size());
                files.compute(fault.file, (name, text) -> text.replaceFirst(fault.old, fault.replacement));
                planted.add(repository.resolve(folder + fault.foundIn) + " " + fault.rule);
            }
            for (Map.Entry<String, String> file : files.entrySet()) {
                write(folder + file.getKey(), file.getValue());
            }
        }

        Report report = Validator.builder().together(true).build().validate(repository);

        assertThat(report.documents()).isEqualTo(2 + 4 * SITES);
        assertThat(report.findings())
                .map(finding -> finding.file() + " " + finding.rule())
                .containsExactlyInAnyOrderElementsOf(planted);
    }

    /** One deployment finds the device by its id, and the other by its folder. */
    private static Map<String, String> site(int site) {
        String device = "line-" + site;
        String kiln = "%08d".formatted(site);
        return new HashMap<>(Map.of(
                "kiln.yaml", Examples.text("helm-pr1.yaml", "5d1f0c52", kiln),
                "status.json", Examples.text("status-pr1.json", "5d1f0c52", kiln),
                "finder.yaml", Examples.text("helm-rc3.yaml", "b7f2c6a8", kiln, "line-1", device),
                "device.json",
                        Examples.text(
                                "device-rc3.json",
                                "line-1",
                                device,
                                "8Gi",
                                "16Gi",
                                "ethernet",
                                "canbus",
                                "gpu",
                                "display")));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(repository.resolve(name).getParent());
        Files.writeString(repository.resolve(name), text);
    }
}
