package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that are derived from the code and committed, so that a change to them is seen in review. */
public final class Committed {
    public static final Path ROOT = Path.of(System.getProperty("setpoint.root"));

    private Committed() {}

    public static void assertCurrent(String file, String derived) throws IOException {
        Path path = ROOT.resolve(file);
        if (Boolean.getBoolean("setpoint.rewrite")) {
            Files.createDirectories(path.getParent());
            Files.writeString(path, derived);
        }
        assertThat(path)
                .as("%s follows the code; `mvn test -Dsetpoint.rewrite` writes it again", file)
                .usingCharset("UTF-8")
                .hasContent(derived);
    }
}
