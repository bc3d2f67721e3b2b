package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.text.Printable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a {@link FleetInstantiation} has worked out for one device. */
public final class DeviceDeployment {
    /** What happens to the device's deployment. */
    public enum Disposition {
        CREATED,
        UPDATED,
        UNCHANGED,

        /** No profile fits the device. A deployment that it already has is left as it is. */
        UNFIT
    }

    private final String device;
    private final String path;
    private final Disposition disposition;
    private final byte[] bytes;
    private final List<String> reasons;

    DeviceDeployment(String device, String path, Disposition disposition, byte[] bytes, List<String> reasons) {
        this.device = device;
        this.path = path;
        this.disposition = disposition;
        this.bytes = bytes;
        this.reasons = List.copyOf(reasons);
    }

    /** Returns the device's id. */
    public String device() {
        return device;
    }

    /** Returns {@code <device id>/<application id>.yaml}. */
    public String path() {
        return path;
    }

    public Disposition disposition() {
        return disposition;
    }

    /** Returns the deployment, unless the device is unfit. */
    public Optional<Document> deployment() {
        return disposition == Disposition.UNFIT
                ? Optional.empty()
                : Optional.of(Document.of(bytes, path, OwnOutput.UNLIMITED));
    }

    /** Returns what an unfit device lacks, in sentences. */
    public List<String> reasons() {
        return reasons;
    }

    @Override
    public String toString() {
        return Printable.of(device) + ": " + disposition.name().toLowerCase(Locale.ROOT);
    }
}
