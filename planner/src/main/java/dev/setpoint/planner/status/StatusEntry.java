package dev.setpoint.planner.status;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.setpoint.planner.internal.unit.PlainData;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.text.Printable;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One Margo deployment or Ankaios workload on one device. Secrets in its texts are masked. */
public final class StatusEntry {
    private final String device;
    private final RunState state;
    private final Wish wish;
    private final Observation report;

    StatusEntry(String device, RunState state, Wish wish, Observation report) {
        this.device = device;
        this.state = state;
        this.wish = wish;
        this.report = report;
    }

    /** Returns the device or Ankaios agent; empty if no document names it. */
    public Optional<String> device() {
        return Optional.of(device).filter(name -> !name.isEmpty());
    }

    /** Returns the deployment's id, or the workload's name. */
    public String id() {
        return wish.id();
    }

    /** Returns the application's id, or the workload's name; empty if the deployment is known only by its id. */
    public Optional<String> application() {
        return Optional.of(wish.application()).filter(name -> !name.isEmpty());
    }

    public RunState state() {
        return state;
    }

    /** Returns the version that is wanted: that of the description, else of the components, or a workload's image tag. */
    public Optional<String> version() {
        return shown(wish.version());
    }

    /** Returns the version of the device's newest manifest. */
    public Optional<BigInteger> manifestVersion() {
        return Optional.ofNullable(wish.manifest());
    }

    /** Returns the version of the manifest that the device has adopted, which only {@code rc3} reports. */
    public Optional<BigInteger> adoptedManifestVersion() {
        return Optional.ofNullable(report.adopted());
    }

    /** Whether the device has a manifest that lacks the deployment as its file has it now. */
    public boolean isUnpublished() {
        return wish.unpublished();
    }

    /** Returns the state in the device's own words, such as {@code installing} or {@code Pending(Starting)}. */
    public Optional<String> reportedState() {
        return shown(report.word());
    }

    /** Returns the first component that has failed. */
    public Optional<String> component() {
        return shown(report.component());
    }

    /** Returns the code of that component's error, or else of the deployment's. */
    public Optional<String> code() {
        return shown(report.code());
    }

    /** Returns the device's message. It is any text that the device chose, so escape it before you show it. */
    public Optional<String> message() {
        return shown(report.message());
    }

    /** Returns the name of the document that says what is wanted. */
    public Optional<String> file() {
        return shown(wish.file());
    }

    /** Returns the name of the document that holds the device's report. */
    public Optional<String> statusFile() {
        return shown(report.file());
    }

    @Override
    public String toString() {
        return Printable.of(
                application().orElse(id()) + device().map(name -> " on " + name).orElse("") + ": " + state);
    }

    @JsonValue
    Map<String, @Nullable Object> asData() {
        return PlainData.map(toTree());
    }

    ObjectNode toTree() {
        ObjectNode entry = JsonNodeFactory.instance
                .objectNode()
                .put("device", device().orElse(null))
                .put("id", id())
                .put("application", application().orElse(null))
                .put("state", state.toString());
        version().ifPresent(text -> entry.put("version", text));
        manifestVersion().ifPresent(number -> entry.put("manifestVersion", number));
        adoptedManifestVersion().ifPresent(number -> entry.put("adoptedManifestVersion", number));
        if (isUnpublished()) {
            entry.put("unpublished", true);
        }
        reportedState().ifPresent(text -> entry.put("reportedState", text));
        component().ifPresent(text -> entry.put("component", text));
        code().ifPresent(text -> entry.put("code", text));
        message().ifPresent(text -> entry.put("message", text));
        file().ifPresent(text -> entry.put("file", text));
        statusFile().ifPresent(text -> entry.put("statusFile", text));
        return entry;
    }

    private static Optional<String> shown(String text) {
        return text.isEmpty() ? Optional.empty() : Optional.of(Secrets.mask(text));
    }
}
