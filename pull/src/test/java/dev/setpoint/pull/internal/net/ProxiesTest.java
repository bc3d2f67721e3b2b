package dev.setpoint.pull.internal.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxiesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            https://charts.example.com/a, http://secure.example.net:3128
            http://charts.example.com/a, http://plain.example.net:8080
            https://plant.example.org/a,
            https://hub.plant.example.org/a,
            https://myplant.example.org/a, http://secure.example.net:3128
            https://charts.example.com:5000/a,
            https://127.0.0.1:5000/a,
            """)
    void environmentChoosesByTheSchemeAndSparesListedHosts(URI address, URI proxy) {
        Map<String, String> environment = Map.of(
                "HTTPS_PROXY", "secure.example.net:3128",
                "http_proxy", "http://plain.example.net:8080",
                "NO_PROXY", ".plant.example.org, charts.example.com:5000");

        assertThat(Proxies.ofEnvironment(address, environment)).isEqualTo(Optional.ofNullable(proxy));
    }
}
