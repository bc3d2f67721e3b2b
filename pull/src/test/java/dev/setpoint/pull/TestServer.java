package dev.setpoint.pull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.setpoint.schema.spi.write.Digests;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** A web server on loopback that keeps a log. A path that it has not been given is not found. */
final class TestServer implements AutoCloseable {
    /** Each request as {@code METHOD PATH STATUS AUTHORIZATION}. */
    final List<String> log = new CopyOnWriteArrayList<>();

    private final Map<String, HttpHandler> handlers = new ConcurrentHashMap<>();
    private final HttpServer server;
    private Path folder;
    private String password;

    TestServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    String host() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    String url(String path) {
        return "http://" + host() + path;
    }

    TestServer on(String path, HttpHandler handler) {
        handlers.put(path, handler);
        return this;
    }

    TestServer file(String path, byte[] content) {
        String tag = '"' + Digests.of(content) + '"';
        return on(path, exchange -> {
            boolean current = tag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"));
            answer(exchange, current ? 304 : 200, current ? new byte[0] : content, "ETag", tag);
        });
    }

    TestServer status(String path, int status, String header, String value) {
        return on(path, exchange -> answer(exchange, status, new byte[0], header, value));
    }

    TestServer serving(Path root) {
        folder = root;
        return this;
    }

    TestServer requiring(String authorization) {
        password = authorization;
        return this;
    }

    void answer(HttpExchange exchange, int status, byte[] body, String header, String value) throws IOException {
        log.add(exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + status + " "
                + authorizationOf(exchange));
        exchange.getResponseHeaders().add(header, value);
        boolean empty = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, empty ? -1 : body.length);
        if (!empty) {
            exchange.getResponseBody().write(body);
        }
    }

    static String authorizationOf(HttpExchange exchange) {
        return Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), "-");
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Path file = folder == null ? null : folder.resolve(path.substring(1));
            if (password != null && !password.equals(authorizationOf(exchange))) {
                answer(exchange, 401, new byte[0], "WWW-Authenticate", "Basic realm=\"test\"");
            } else if (handlers.containsKey(path)) {
                handlers.get(path).handle(exchange);
            } else if (file != null && Files.isRegularFile(file)) {
                answer(exchange, 200, Files.readAllBytes(file), "Content-Type", "text/plain");
            } else {
                answer(exchange, 404, new byte[0], "Content-Type", "text/plain");
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
