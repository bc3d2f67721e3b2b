package dev.setpoint.pull.internal.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The requests for one link, with that link's login by Basic or token authentication. Not thread-safe. */
public final class WebSession {
    private static final Pattern BEARER = Pattern.compile("(?i)(?:^|,)\\s*+Bearer\\b(.*)");
    private static final Pattern PARAMETER = Pattern.compile("(\\w++)=(?:\"([^\"]*+)\"|([^,\\s]*+))");

    private final Access access;
    private final Transport transport;
    private final String link;
    private final URI home;
    private final Optional<Access.Login> login;
    private String authorization = "";

    private WebSession(Access access, String link, String address) throws PullFailure {
        this.access = access;
        this.transport = new Transport(access);
        this.link = link;
        this.home = Transport.parse(address)
                .orElseThrow(() -> Fault.NOT_FOUND.because(
                        Words.quote(link) + " is not an address to download from", "give the full address"));
        this.login = access.loginFor(link);
    }

    /** A registry says how it wants us to log in. */
    public static WebSession withRegistry(Access access, String link, String address) throws PullFailure {
        return new WebSession(access, link, address);
    }

    /** A web server is sent the login at once, since many deny that a private file exists rather than ask. */
    public static WebSession with(Access access, String link) throws PullFailure {
        WebSession session = new WebSession(access, link, link);
        session.authorization = session.login.map(Access.Login::basic).orElse("");
        return session;
    }

    public URI home() {
        return home;
    }

    public String server() {
        return Transport.serverOf(home);
    }

    /** Returns the address that a reply names. */
    public URI follow(URI from, String reference) throws PullFailure {
        return transport.follow(from, reference);
    }

    public boolean isOwn(URI address) {
        return Transport.isAt(home, address);
    }

    public Reply get(URI address) throws PullFailure {
        return send("GET", address, Map.of(), ByteMeter.NONE);
    }

    /** Returns the answer whatever its status, after logging in if the link's own host asks for that. */
    public Reply send(String method, URI address, Map<String, String> headers, ByteMeter meter) throws PullFailure {
        Reply reply = transport.send(address, new Transport.Request(method, headers, home, authorization, meter));
        if (reply.status() == HttpURLConnection.HTTP_UNAUTHORIZED && isOwn(reply.from())) {
            String answer = answer(reply);
            if (!answer.isEmpty() && !answer.equals(authorization)) {
                authorization = answer;
                return transport.send(address, new Transport.Request(method, headers, home, answer, meter));
            }
        }
        return reply;
    }

    /** Returns a successful reply, and words any other. The subject is what was asked for. */
    public Reply require(Reply reply, String subject) throws PullFailure {
        String server = Transport.serverOf(reply.from());
        if (reply.isOk()) {
            return reply;
        } else if (reply.isRefusal()) {
            throw isOwn(reply.from())
                    ? access.refusal(link, server)
                    : Fault.REFUSED.because(
                            server() + " redirects to " + server + ", which refuses the request",
                            "credentials never follow a redirect to another host, so link to that host itself");
        } else if (reply.isNotFound()) {
            throw Fault.NOT_FOUND.because(server + " does not have " + subject, "check the link");
        }
        throw Fault.UNREACHABLE.because(
                server + " answered with the status " + reply.status() + " for " + subject,
                "try again later, or tell its operator");
    }

    private String answer(Reply challenge) throws PullFailure {
        Matcher bearer = BEARER.matcher(challenge.header("WWW-Authenticate"));
        if (!bearer.find()) {
            return login.map(Access.Login::basic).orElse("");
        }
        Map<String, String> parameters = new HashMap<>();
        PARAMETER
                .matcher(bearer.group(1))
                .results()
                .forEach(match -> parameters.putIfAbsent(
                        match.group(1).toLowerCase(Locale.ROOT),
                        Objects.requireNonNullElse(match.group(2), match.group(3))));
        String realm = parameters.getOrDefault("realm", "");
        // Where there is no token service, the secret is itself the token.
        String token = Transport.parse(realm).isPresent()
                ? token(realm, parameters)
                : login.map(Access.Login::secret).orElse("");
        return token.matches("\\p{Graph}+") ? "Bearer " + token : "";
    }

    private String token(String realm, Map<String, String> parameters) throws PullFailure {
        StringBuilder address = new StringBuilder(realm);
        for (String name : List.of("service", "scope")) {
            if (parameters.containsKey(name)) {
                address.append(address.indexOf("?") < 0 ? '?' : '&')
                        .append(name)
                        .append('=');
                address.append(URLEncoder.encode(parameters.get(name), UTF_8));
            }
        }
        URI service = URI.create(address.toString());
        if (login.isPresent() && access.isInTheClear(realm)) {
            throw Access.notInTheClear(Transport.serverOf(service));
        }
        String basic = login.map(Access.Login::basic).orElse("");
        Reply reply = transport.send(service, new Transport.Request("GET", Map.of(), service, basic, ByteMeter.NONE));
        if (reply.isRefusal()) {
            throw access.refusal(link, server());
        }
        Node granted = require(reply, "a token").tree();
        return granted.get("token")
                .scalarText()
                .orElse(granted.get("access_token").text());
    }
}
