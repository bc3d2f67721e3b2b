package dev.setpoint.pull.internal.source;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.Proxies;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.git.GitProgram;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.spi.archive.Unpacker;
import dev.setpoint.validator.spi.margo.view.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** A bare repository to fetch into, with the login, proxy and trust store that HTTP would have. */
final class ScratchRepository {
    private static final Pattern DENIED =
            Pattern.compile("Authentication failed|could not read (Username|Password)|Permission denied|error: 40[13]");
    private static final Pattern MISSING = Pattern.compile("not found|does not appear to be a git repository");

    /** Git asks this helper only for the host that it is set for, so a redirect takes no secret along. */
    private static final String HELPER = "!f() { test \"$1\" = get &&"
            + " printf 'username=%s\\npassword=%s\\n' \"$SETPOINT_GIT_USER\" \"$SETPOINT_GIT_SECRET\"; }; f";

    /** The files are wanted as they were committed, whatever the repository's attributes say. */
    private static final String ATTRIBUTES =
            "* -export-ignore -export-subst -text -filter -ident -working-tree-encoding\n";

    private final String url;
    private final Access access;
    private final GitProgram git;

    /** Configures the program, and makes the repository in its scratch folder. */
    ScratchRepository(GitProgram git, String url, Access access) throws IOException {
        this.git = git;
        this.url = url;
        this.access = access;
        configure();
        output("init", "--quiet", "--bare", "--template=");
        Files.writeString(
                Files.createDirectories(git.scratch().resolve("repository/info"))
                        .resolve("attributes"),
                ATTRIBUTES);
    }

    /** Returns the output, or none if the command failed. */
    Optional<byte[]> attempt(String... arguments) throws IOException {
        try {
            return Optional.of(output(arguments));
        } catch (GitProgram.Failure e) {
            return Optional.empty();
        }
    }

    /** Returns the output of a command that talks to the server, and words its failure. */
    byte[] remote(String... arguments) throws IOException, PullFailure {
        try {
            return output(arguments);
        } catch (GitProgram.Failure e) {
            String server = Words.quote(Link.parse(url).map(Link::host).orElse(url));
            boolean denied = DENIED.matcher(e.said()).find();
            if (denied && Link.parse(url).filter(Link::isWeb).isPresent()) {
                throw access.refusal(url, server);
            }
            Fault fault =
                    denied ? Fault.REFUSED : MISSING.matcher(e.said()).find() ? Fault.NOT_FOUND : Fault.UNREACHABLE;
            throw fault.because(
                    "Git cannot fetch from " + server + ": " + e.getMessage(),
                    "check that `git ls-remote` works with this link");
        }
    }

    private byte[] output(String... arguments) throws IOException {
        return Unpacker.bytesOf(git.run(git.scratch(), "", arguments));
    }

    private void configure() throws IOException {
        Path scratch = git.scratch();
        git.limitTo(access.longestTransfer());
        git.export("GIT_DIR", scratch.resolve("repository").toString());
        git.export(
                "GIT_ALLOW_PROTOCOL", url.startsWith("https:") && !access.plainHttp() ? "https:ssh" : "https:http:ssh");
        git.export("GIT_TERMINAL_PROMPT", "0");
        git.export("GIT_ASKPASS", "");
        git.export("LC_ALL", "C");
        git.configure("core.hooksPath", scratch.resolve("no-hooks").toString());
        git.configure("maintenance.auto", "false");
        git.configure("http.lowSpeedLimit", "1");
        git.configure(
                "http.lowSpeedTime", Long.toString(Math.max(1, access.timeout().toSeconds())));
        Link link = Link.parse(url).filter(Link::isWeb).orElse(null);
        if (link == null) {
            return;
        }
        String origin = link.scheme() + "://" + link.host();
        Optional<Access.Login> login = access.loginFor(url);
        if (login.isPresent() || access.isInTheClear(url)) {
            git.configure("credential.helper", "");
        }
        login.ifPresent(account -> {
            git.configure("credential." + origin + ".helper", HELPER);
            git.export("SETPOINT_GIT_USER", account.username().replaceAll("\\p{Cntrl}", ""));
            git.export("SETPOINT_GIT_SECRET", account.secret().replaceAll("\\p{Cntrl}", ""));
        });
        Proxies.ofJvm(origin).ifPresent(proxy -> git.configure("http.proxy", proxy.toString()));
        if (System.getProperty("javax.net.ssl.trustStore") != null) {
            git.export(
                    "GIT_SSL_CAINFO",
                    Files.writeString(scratch.resolve("trusted.pem"), trusted()).toString());
        }
    }

    /** Writes the certificates of the JVM's trust store as PEM. */
    private static String trusted() throws IOException {
        try {
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init((KeyStore) null);
            StringBuilder pem = new StringBuilder();
            for (X509Certificate certificate :
                    ((X509TrustManager) factory.getTrustManagers()[0]).getAcceptedIssuers()) {
                pem.append("-----BEGIN CERTIFICATE-----\n")
                        .append(Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(certificate.getEncoded()))
                        .append("\n-----END CERTIFICATE-----\n");
            }
            return pem.toString();
        } catch (GeneralSecurityException e) {
            throw new IOException("the JVM's trust store cannot be read", e);
        }
    }
}
