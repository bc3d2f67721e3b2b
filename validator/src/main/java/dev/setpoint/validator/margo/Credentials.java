package dev.setpoint.validator.margo;

import dev.setpoint.model.margo.RegistryCredential;
import dev.setpoint.model.margo.RegistryCredentials;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Keyring;
import dev.setpoint.validator.spi.margo.view.Profile;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Chooses among a fleet's registry credentials. A link's entry is the one with its host and the longest prefix of its
 * path, in whole segments; an entry without {@code repositories} comes last. Immutable and thread-safe.
 *
 * <pre>{@code
 * Credentials all = Credentials.of(Document.read(file)).orElseThrow();
 * RegistryCredentials forDevice = all.neededBy(deployments, Instant.now()).orElseThrow();
 * }</pre>
 */
public final class Credentials {
    private final Keyring keyring;
    private final List<RegistryCredential> entries;

    private Credentials(Keyring keyring, List<RegistryCredential> entries) {
        this.keyring = keyring;
        this.entries = entries;
    }

    /** Checks a RegistryCredentials document and takes its entries. */
    public static Checked<Credentials> of(Document credentials) {
        Findings findings = new Findings();
        Node root = Margo.read(credentials, DocumentKind.CREDENTIALS, Limits.DEFAULT, findings);
        return root == null
                ? Checked.failed(findings.report())
                : Binder.bind(root, RegistryCredentials.class, findings)
                        .map(bound -> new Credentials(new Keyring(root), bound.getCredentials()));
    }

    /** Returns the entry for an artifact's address; none if no entry matches, or if its entry has expired by then. */
    public Optional<RegistryCredential> forLink(String link, Instant now) {
        return keyring.entryFor(link).filter(entry -> !entry.hasExpired(now)).map(this::bound);
    }

    /**
     * Returns the entries that a device needs for its deployments, and no others. A link that no entry matches is a
     * warning; one whose entry has expired, or a deployment that is faulty, is an error.
     */
    public Checked<RegistryCredentials> neededBy(List<Document> deployments, Instant now) {
        List<Report> reports = new ArrayList<>();
        List<Profile> profiles = new ArrayList<>();
        for (Document deployment :
                deployments.stream().flatMap(input -> input.split().stream()).toList()) {
            Findings findings = new Findings();
            Node root = Margo.read(deployment, DocumentKind.DEPLOYMENT, Limits.DEFAULT, findings);
            if (root != null) {
                Profile profile = new Deployment(root).profile();
                keyring.check(profile, now, findings);
                profiles.add(profile);
            }
            reports.add(findings.report());
        }
        List<RegistryCredential> needed =
                keyring.neededBy(profiles).stream().map(this::bound).toList();
        return Checked.of(RegistryCredentials.builder().credentials(needed).build(), Report.combine(reports));
    }

    private RegistryCredential bound(Keyring.Entry entry) {
        return entries.get(entry.position());
    }
}
