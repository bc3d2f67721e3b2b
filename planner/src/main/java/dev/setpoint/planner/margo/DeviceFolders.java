package dev.setpoint.planner.margo;

import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A device's id names its folder. Margo's pattern for an id lets in {@code ..}, and that of pr1 anything. */
final class DeviceFolders {
    private static final RuleId UNSAFE = RuleId.of("device.unsafe-id");

    private DeviceFolders() {}

    /** Whether an id stays inside the folder that it is put in. If not, it gets an error. */
    static boolean check(Node id, Findings findings) {
        boolean safe = id.isScalar() && isSafe(id.text());
        if (!safe) {
            findings.dismissWarnings(id);
            findings.error(
                    UNSAFE,
                    id,
                    id.isScalar()
                            ? "the device id " + findings.quote(id) + " cannot name a folder"
                            : "the device has no id",
                    "use letters, digits and `-._~`, with `/` after a gateway's id, and no part that is `.` or `..`");
        }
        return safe;
    }

    private static boolean isSafe(String id) {
        try {
            // A final star stands for any child of a gateway, and names no folder.
            return !Path.of(id.replaceFirst("/\\*$", "")).isAbsolute()
                    && Stream.of(id.split("/", -1)).allMatch(DeviceFolders::isName);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static boolean isName(String part) {
        return !List.of("", ".", "..", FolderWriter.WORK).contains(part)
                && part.chars().noneMatch(c -> c == '\\' || Character.isISOControl(c));
    }
}
