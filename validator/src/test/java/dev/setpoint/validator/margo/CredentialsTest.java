package dev.setpoint.validator.margo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.model.margo.RegistryCredential;
import dev.setpoint.model.margo.RegistryCredentials;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.internal.margo.Examples;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CredentialsTest {
    private static final Instant NOW = Instant.parse("2030-06-01T00:00:00Z");

    private final Credentials credentials =
            Credentials.of(Document.of("""
            credentials:
              - {username: any, registry: registry.example.com, secret: hunter2, expiresAt: "2031-01-01T00:00:00Z"}
              - {username: kiln, registry: registry.example.com, repositories: [kiln], secret: hunter2,
                 expiresAt: "2031-01-01T00:00:00Z"}
              - {username: old-store, registry: registry.example.com, repositories: [kiln/store], secret: hunter2,
                 expiresAt: "2030-01-01T00:00:00Z"}
              - {username: store, registry: registry.example.com, repositories: [/kiln/store/], secret: hunter2,
                 expiresAt: "2031-01-01T00:00:00Z"}
              - {username: port, registry: "registry.example.com:5000", secret: hunter2, expiresAt: "2031-01-01T00:00:00Z"}
              - {username: gone, registry: old.example.com, secret: hunter2, expiresAt: "2030-06-01T00:00:00Z"}
            """, "credentials")).orElseThrow();

    @ParameterizedTest
    @CsvSource({
        "oci://registry.example.com/kiln/store, store",
        "oci://registry.example.com/kiln/store/v2, store",
        "oci://registry.example.com/kiln/storefront, kiln",
        "oci://registry.example.com/kilns/store, any",
        "https://Registry.Example.com:443/kiln/a.tar.gz?v=1, kiln",
        "git@registry.example.com:kiln/store.git, store",
        "oci://registry.example.com:5000/kiln, port",
        "oci://registry.example.com.example.org/kiln,",
        "oci://old.example.com/kiln,",
        "no link,"
    })
    void linkGetsTheLongestPrefixOfWholeSegments(String link, String username) {
        assertThat(credentials.forLink(link, NOW).map(RegistryCredential::getUsername))
                .isEqualTo(Optional.ofNullable(username));
    }

    @Test
    void deviceGetsOnlyWhatItsDeploymentsUse() {
        Checked<RegistryCredentials> needed = credentials.neededBy(
                List.of(Examples.document("helm-pr1.yaml"), Examples.document("compose-rc2.yaml")), NOW);

        assertThat(needed.orElseThrow().getCredentials())
                .map(RegistryCredential::getUsername)
                .containsExactly("kiln", "store");
        assertThat(Examples.brief(needed.report())).containsExactly("16 credential.unmatched");
        assertThat(needed.orElseThrow().toString()).doesNotContain("hunter2");
    }

    @Test
    void deviceThatNeedsNothingGetsAnEmptySet() {
        Document none = Document.ofModel(credentials.neededBy(List.of(), NOW).orElseThrow(), "none");

        assertThat(Validator.create().validate(none).findings()).isEmpty();
    }

    @Test
    void expiredEntryIsNeverHandedOut() {
        Checked<RegistryCredentials> needed = credentials.neededBy(
                List.of(Examples.document("helm-rc3.yaml", "registry.example", "old.example")), NOW);

        assertThat(needed.value()).isEmpty();
        assertThat(Examples.brief(needed.report())).containsExactly("14 credential.expired");
    }
}
