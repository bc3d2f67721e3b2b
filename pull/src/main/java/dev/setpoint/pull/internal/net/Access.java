package dev.setpoint.pull.internal.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Keyring;
import dev.setpoint.validator.spi.names.margo.RegistryCredentialFields;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How servers are approached.
 *
 * @param plainHttp whether registries are spoken to without TLS, and a secret may travel so
 * @param timeout the longest silence of a server
 */
public record Access(@Nullable Keyring keyring, boolean plainHttp, Duration timeout) {
    /** No transfer may take longer than this many time-outs, however steadily it trickles. */
    private static final int TIMEOUTS_IN_ALL = 60;

    /** An account, which must never be printed. */
    public record Login(String username, String secret) {
        String basic() {
            return "Basic " + Base64.getEncoder().encodeToString((username + ":" + secret).getBytes(UTF_8));
        }

        @Override
        public String toString() {
            return "a login";
        }
    }

    public Duration longestTransfer() {
        return timeout.multipliedBy(TIMEOUTS_IN_ALL);
    }

    /** Returns the account for a link, unless it has expired or would travel in the clear without leave. */
    public Optional<Login> loginFor(String link) {
        return entryFor(link)
                .filter(entry -> !entry.hasExpired(Instant.now()) && !isInTheClear(link))
                .map(entry -> new Login(
                        entry.node().get(RegistryCredentialFields.USERNAME).text(),
                        entry.node().get(RegistryCredentialFields.SECRET).text()));
    }

    /** Whether a link is plain HTTP, and that has not been allowed for secrets. */
    public boolean isInTheClear(String link) {
        return !plainHttp && link.toLowerCase(Locale.ROOT).matches("(git\\+)?http:.*");
    }

    /** Says why a server would not let us in. */
    public PullFailure refusal(String link, String server) {
        Keyring.Entry entry = entryFor(link).orElse(null);
        if (entry == null) {
            return Fault.REFUSED.because(
                    server + " asks for credentials, and there are none for this link",
                    "add an entry for it to the file given with `--credentials`, or correct the link");
        }
        String where = NodeValues.where(entry.node());
        if (entry.hasExpired(Instant.now())) {
            return Fault.REFUSED.because(
                    server + " asks for credentials, and those for this link expired at " + entry.expiry(),
                    "renew the entry at " + where);
        }
        return isInTheClear(link)
                ? notInTheClear(server)
                : Fault.REFUSED.because(
                        server + " refused the credentials",
                        "check the entry at " + where + ", and that its account may read this repository");
    }

    static PullFailure notInTheClear(String server) {
        return Fault.REFUSED.because(
                server + " asks for credentials over plain HTTP, where anybody could read them",
                "use HTTPS, or allow this with `--plain-http`");
    }

    private Optional<Keyring.Entry> entryFor(String link) {
        return keyring == null ? Optional.empty() : keyring.entryFor(link);
    }
}
