package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the page of 5,000 devices in headless Chromium, from a page around it that writes down what it sees. */
class FleetPageIT {
    private static final String DRIVER = """
            <pre id="seen"></pre><iframe src="fleet.html" width="1200" height="700"></iframe>
            <script>
            onload = () => {
              const page = frames[0].document;
              const one = (selector) => page.querySelector(selector);
              const see = (text) => seen.append(`[${text}]`);
              see(one("#summary").textContent);
              see(`${page.querySelectorAll("tbody tr").length} rows, sticky: ${frames[0].getComputedStyle(one("th")).position}`);
              see(`${one("#details h2").textContent}: ${one("#details pre").textContent}, ${page.images.length} images`);
              one("#matrix [tabindex='0']").dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowDown", bubbles: true}));
              see(`focus on ${page.activeElement.closest("tr").cells[0].textContent}`);
              one("#next").click();
              see(one("#shown").textContent);
              one("#totals .red").click();
              see(`failed: ${one("#shown").textContent}`);
              one("#totals .red").click();
              one("#search").value = "edge-499";
              one("#search").dispatchEvent(new Event("input"));
              see(`found: ${one("#shown").textContent}`);
            };
            </script>
            """;

    @Test
    void showsALargeFleetAndADevicesMessageAsText(@TempDir Path folder) throws IOException, InterruptedException {
        StringBuilder state = new StringBuilder("""
                desiredState:
                  apiVersion: v1
                  workloads: {web: {agent: edge-77, runtime: podman, runtimeConfig: "image: web:1.2"}}
                workloadStates:
                """);
        for (int i = 0; i < 5000; i++) {
            state.append("  edge-" + i + ": {web: {id: {state: Failed, additionalInfo: '</script><img src=x>'}}}\n");
        }
        Files.writeString(
                folder.resolve("fleet.html"),
                Run.withInput(state.toString(), "status", "-", "--format", "html")
                        .out());

        assertThat(dumpOf(Files.writeString(folder.resolve("driver.html"), DRIVER)))
                .contains(
                        "[5,000 deployments of 1 application on 5,000 devices]",
                        "[100 rows, sticky: sticky]",
                        "[web on edge-77: &lt;/script&gt;&lt;img src=x&gt;, 0 images]",
                        "[focus on edge-0]",
                        "[101–200 of 5,000 devices]",
                        "[failed: 1–1 of 1 device]",
                        "[found: 1–11 of 11 devices]");
    }

    private static String dumpOf(Path page) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + page.resolveSibling("profile"),
                "--dump-dom",
                page.toUri().toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add(1, "--no-sandbox");
        }
        Path dump = page.resolveSibling("dump.html");
        Process browser = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(dump.toFile())
                .start();
        try {
            assertThat(browser.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            browser.destroyForcibly();
        }
        return Files.readString(dump);
    }
}
