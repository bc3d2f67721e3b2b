package dev.setpoint.pull.internal.net;

import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.spi.archive.Unpacker;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.net.ssl.SSLException;

/** Makes one request, with its redirects and retries. A secret goes to the one origin that it is given for. */
final class Transport {
    private static final int ATTEMPTS = 4;
    private static final int MOST_REDIRECTS = 10;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(200);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Set<Integer> PASSING = Set.of(408, 429, 500, 502, 503, 504);

    private final Access access;

    /** A request, which has no body. The authorization is empty if there is none. */
    record Request(String method, Map<String, String> headers, URI home, String authorization, ByteMeter meter) {}

    Transport(Access access) {
        this.access = access;
    }

    Reply send(URI address, Request request) throws PullFailure {
        URI next = address;
        for (int hops = 0; hops <= MOST_REDIRECTS; hops++) {
            Reply reply = retrying(next, request);
            if (!REDIRECTS.contains(reply.status())) {
                return reply;
            }
            next = follow(next, reply.header("Location"));
        }
        throw Fault.UNREACHABLE.because(serverOf(address) + " redirects without end", "check the link");
    }

    /** Returns the address that a server names, unless that leaves HTTPS for plain HTTP without leave. */
    URI follow(URI from, String reference) throws PullFailure {
        Optional<URI> target;
        try {
            target = parse(from.resolve(reference.replace(" ", "%20")).toString());
        } catch (IllegalArgumentException malformed) {
            target = Optional.empty();
        }
        if (target.isEmpty() || reference.isEmpty()) {
            throw Fault.DAMAGED.because(
                    serverOf(from) + " points to something that is no web address", "tell its operator");
        } else if (isSecure(from) && !isSecure(target.get()) && !access.plainHttp()) {
            throw Fault.REFUSED.because(
                    serverOf(from) + " points from HTTPS to plain HTTP at " + serverOf(target.get()),
                    "tell its operator, or allow this with `--plain-http`");
        }
        return target.get();
    }

    static Optional<URI> parse(String address) {
        try {
            URI uri = new URI(address);
            boolean isWeb =
                    uri.getHost() != null && String.valueOf(uri.getScheme()).matches("(?i)https?");
            return isWeb && uri.getPort() <= 0xffff ? Optional.of(uri) : Optional.empty();
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    /** Whether an address is at the same origin, or is that origin's move to HTTPS. */
    static boolean isAt(URI home, URI address) {
        boolean upgrade = isSecure(address) && home.getPort() < 0 && address.getPort() < 0;
        return home.getHost().equalsIgnoreCase(address.getHost())
                && (upgrade || (isSecure(home) == isSecure(address) && portOf(home) == portOf(address)));
    }

    static boolean isSecure(URI address) {
        return address.getScheme().equalsIgnoreCase("https");
    }

    static int portOf(URI address) {
        return address.getPort() >= 0 ? address.getPort() : isSecure(address) ? 443 : 80;
    }

    static String serverOf(URI address) {
        return Words.quote(address.getHost() + (address.getPort() < 0 ? "" : ":" + address.getPort()));
    }

    private Reply retrying(URI address, Request request) throws PullFailure {
        for (int attempt = 1; ; attempt++) {
            Duration pause = FIRST_PAUSE.multipliedBy(1L << (attempt - 1));
            try {
                Reply reply = once(address, request);
                pause = retryAfter(reply).orElse(pause);
                if (!PASSING.contains(reply.status()) || attempt == ATTEMPTS || pause.compareTo(LONGEST_PAUSE) > 0) {
                    return reply;
                }
            } catch (SocketTimeoutException e) {
                throw Fault.UNREACHABLE.because(
                        "the request to " + serverOf(address) + " timed out", "try again, or raise `--timeout`");
            } catch (UnknownHostException | ConnectException e) {
                String reason = e instanceof ConnectException ? IoFailures.reason(e) : "its name is not known";
                throw Fault.UNREACHABLE.because(
                        serverOf(address) + " cannot be reached: " + reason,
                        "check the link, the network and the proxy");
            } catch (SSLException e) {
                throw Fault.UNREACHABLE.because(
                        "there is no trusted connection to " + serverOf(address) + ": "
                                + String.valueOf(e.getMessage()).replaceFirst(".*Exception: ", ""),
                        "add its certificate to the JVM's trust store, or use `--plain-http` if it has no TLS");
            } catch (IOException e) {
                if (attempt == ATTEMPTS) {
                    throw Fault.UNREACHABLE.because(
                            "the request to " + serverOf(address)
                                    + (e instanceof EOFException ? " was cut short: " : " failed: ")
                                    + IoFailures.reason(e),
                            "try again");
                }
            }
            sleep(pause);
        }
    }

    private Reply once(URI address, Request request) throws IOException, PullFailure {
        HttpURLConnection connection = Proxies.open(address);
        int timeout = (int) Math.min(Integer.MAX_VALUE, access.timeout().toMillis());
        connection.setConnectTimeout(timeout);
        connection.setReadTimeout(timeout);
        connection.setInstanceFollowRedirects(false);
        connection.setUseCaches(false);
        connection.setRequestMethod(request.method);
        connection.setRequestProperty("User-Agent", "setpoint");
        connection.setRequestProperty("Accept", "*/*");
        request.headers.forEach(connection::setRequestProperty);
        if (!request.authorization.isEmpty() && isAt(request.home, address)) {
            connection.setRequestProperty("Authorization", request.authorization);
        }
        try {
            int status = connection.getResponseCode();
            boolean hasBody = status == HttpURLConnection.HTTP_OK && request.method.equals("GET");
            byte[] body = hasBody ? body(connection, address, request.meter) : new byte[0];
            return new Reply(address, status, connection.getHeaderFields(), body);
        } finally {
            connection.disconnect();
        }
    }

    private byte[] body(HttpURLConnection connection, URI address, ByteMeter meter) throws IOException, PullFailure {
        long length = connection.getContentLengthLong();
        Instant deadline = Instant.now().plus(access.longestTransfer());
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        InputStream in = connection.getInputStream();
        byte[] block = new byte[1 << 16];
        for (int count = 0; count >= 0; count = read(in, block)) {
            body.write(block, 0, count);
            if (Math.max(length, body.size()) > Unpacker.MAX_SIZE) {
                throw Fault.DAMAGED.because(
                        serverOf(address) + " sends more than " + (Unpacker.MAX_SIZE >> 20) + " MiB",
                        "keep images and data out of the package");
            } else if (Instant.now().isAfter(deadline)) {
                throw new SocketTimeoutException();
            }
            meter.received(body.size(), length);
        }
        if (body.size() < length) {
            throw new EOFException(body.size() + " of " + length + " bytes came");
        }
        return body.toByteArray();
    }

    /** However a body breaks off, with TLS or without, it is worth another try. */
    private static int read(InputStream body, byte[] block) throws IOException {
        try {
            return body.read(block);
        } catch (IOException e) {
            throw e instanceof SocketTimeoutException ? e : new EOFException(IoFailures.reason(e));
        }
    }

    private static Optional<Duration> retryAfter(Reply reply) {
        String wait = reply.header("Retry-After");
        return wait.matches("\\d{1,9}")
                ? Optional.of(Duration.ofSeconds(Long.parseLong(wait)))
                : reply.time("Retry-After").map(time -> Duration.between(Instant.now(), time));
    }

    private static void sleep(Duration pause) throws PullFailure {
        try {
            Thread.sleep(Math.max(0, pause.toMillis()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Fault.UNREACHABLE.because("the pull was interrupted", "try again");
        }
    }
}
