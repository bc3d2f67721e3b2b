package dev.setpoint.planner.margo;

import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The deployments of one application on many devices, worked out but not yet written. Immutable. */
public final class FleetDeployments {
    private final List<DeviceDeployment> devices;
    private final List<PlannedFile> changed;
    private final List<String> inputs;

    FleetDeployments(List<DeviceDeployment> devices, List<PlannedFile> changed, List<String> inputs) {
        this.devices = List.copyOf(devices);
        this.changed = List.copyOf(changed);
        this.inputs = List.copyOf(inputs);
    }

    /** Returns the devices that were picked, in the order of their ids. */
    public List<DeviceDeployment> devices() {
        return devices;
    }

    /** Whether any deployment is created or updated. */
    public boolean hasChanges() {
        return !changed.isEmpty();
    }

    /**
     * Writes the deployments that are created or updated, all or none. A new file with a secret in it is readable by its
     * owner alone.
     *
     * @throws IOException also if a file in the way is not the one that its deployment was worked out from
     */
    public void writeTo(Path folder) throws IOException {
        if (hasChanges()) {
            try (FolderWriter writer = FolderWriter.open(folder, inputs)) {
                writer.write(changed, List.of());
            }
        }
    }

    @Override
    public String toString() {
        return Words.count(devices.size(), "device") + ", " + Words.count(changed.size(), "change");
    }
}
