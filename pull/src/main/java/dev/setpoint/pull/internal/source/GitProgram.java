package dev.setpoint.pull.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.Proxies;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.spi.archive.Unpacker;
import dev.setpoint.validator.spi.margo.view.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** Runs the user's {@code git} on a scratch repository, with the login, proxy and trust store that HTTP would have. */
final class GitProgram implements AutoCloseable {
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
    private final Path scratch;
    private final List<String> command = new ArrayList<>(List.of("git"));
    private final Map<String, String> environment = new HashMap<>();
    private boolean ready;

    GitProgram(String url, Access access, Path folder) throws IOException {
        this.url = url;
        this.access = access;
        this.scratch = Files.createTempDirectory(folder, ".setpoint-git-").toAbsolutePath();
    }

    boolean succeeds(String... arguments) throws IOException, PullFailure {
        return local(arguments).isPresent();
    }

    /** Returns the output, or none if the command failed. */
    Optional<byte[]> local(String... arguments) throws IOException, PullFailure {
        if (!ready) {
            ready = true;
            configure();
            remote("init", "--quiet", "--bare", "--template=");
            Files.writeString(
                    Files.createDirectories(scratch.resolve("repository/info")).resolve("attributes"), ATTRIBUTES);
        }
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), Stream.of(arguments)).toList())
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile());
        // Inside a Git hook, these would lead to the user's own repository.
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("GIT_(WORK_TREE|INDEX_FILE|\\w*OBJECT_DIR\\w+|COMMON_DIR)"));
        builder.environment().putAll(environment);
        return await(builder.start()) ? Optional.of(Unpacker.bytesOf(scratch.resolve("out"))) : Optional.empty();
    }

    /** Returns the output of a command that talks to the server, and words its failure. */
    byte[] remote(String... arguments) throws IOException, PullFailure {
        Optional<byte[]> output = local(arguments);
        if (output.isPresent()) {
            return output.get();
        }
        String said = new String(Unpacker.bytesOf(scratch.resolve("err")), UTF_8).strip();
        String server = Words.quote(Link.parse(url).map(Link::host).orElse(url));
        if (DENIED.matcher(said).find() && Link.parse(url).filter(Link::isWeb).isPresent()) {
            throw access.refusal(url, server);
        }
        Fault fault = DENIED.matcher(said).find()
                ? Fault.REFUSED
                : MISSING.matcher(said).find() ? Fault.NOT_FOUND : Fault.UNREACHABLE;
        String reason = said.lines()
                .filter(line -> !line.startsWith("remote:") && !line.startsWith("warning:"))
                .findFirst()
                .orElse("");
        throw fault.because(
                "Git cannot fetch from " + server + ": " + reason.replaceFirst("^fatal: ", ""),
                "check that `git ls-remote` works with this link");
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(scratch)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private void configure() throws IOException {
        environment.put("GIT_DIR", scratch.resolve("repository").toString());
        environment.put(
                "GIT_ALLOW_PROTOCOL", url.startsWith("https:") && !access.plainHttp() ? "https:ssh" : "https:http:ssh");
        environment.put("GIT_TERMINAL_PROMPT", "0");
        environment.put("GIT_ASKPASS", "");
        environment.put("LC_ALL", "C");
        set("core.hooksPath", scratch.resolve("no-hooks").toString());
        set("maintenance.auto", "false");
        set("http.lowSpeedLimit", "1");
        set("http.lowSpeedTime", Long.toString(Math.max(1, access.timeout().toSeconds())));
        Link link = Link.parse(url).filter(Link::isWeb).orElse(null);
        if (link == null) {
            return;
        }
        String origin = link.scheme() + "://" + link.host();
        Optional<Access.Login> login = access.loginFor(url);
        if (login.isPresent() || access.isInTheClear(url)) {
            set("credential.helper", "");
        }
        login.ifPresent(account -> {
            set("credential." + origin + ".helper", HELPER);
            environment.put("SETPOINT_GIT_USER", account.username().replaceAll("\\p{Cntrl}", ""));
            environment.put("SETPOINT_GIT_SECRET", account.secret().replaceAll("\\p{Cntrl}", ""));
        });
        Proxies.ofJvm(origin).ifPresent(proxy -> set("http.proxy", proxy.toString()));
        if (System.getProperty("javax.net.ssl.trustStore") != null) {
            environment.put(
                    "GIT_SSL_CAINFO",
                    Files.writeString(scratch.resolve("trusted.pem"), trusted()).toString());
        }
    }

    private void set(String name, String value) {
        command.addAll(List.of("-c", name + "=" + value));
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

    private boolean await(Process process) throws IOException, PullFailure {
        process.getOutputStream().close();
        try {
            if (process.waitFor(access.longestTransfer().toMillis(), TimeUnit.MILLISECONDS)) {
                return process.exitValue() == 0;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        throw Fault.UNREACHABLE.because("Git timed out", "try again, or raise `--timeout`");
    }
}
