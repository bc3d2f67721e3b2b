import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Locale;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Makes the requests that {@code kubectl --dry-run=server} makes. Each returns the refusal, or the empty string. */
final class ApiServer {
    private static final String DRY_RUN = "?dryRun=All&fieldValidation=Strict";
    private static final int START_SECONDS = 120;

    private final String address;
    private final String token;
    private final HttpClient client;

    private ApiServer(String address, Path work) throws IOException, GeneralSecurityException {
        this.address = address;
        this.token = Files.readString(work.resolve("tokens.csv")).split(",")[0];
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream in = Files.newInputStream(work.resolve("certs/apiserver.crt"))) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("server-" + trusted.size(), certificate);
            }
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        this.client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(tls)
                .build();
    }

    /** Waits until the server has its default namespace. */
    static ApiServer await(String address, Path work) throws InterruptedException {
        for (int second = 0; second < START_SECONDS; second++) {
            Thread.sleep(1000);
            try {
                ApiServer server = new ApiServer(address, work);
                if (server.send("GET", "/api/v1/namespaces/default", "application/json", "")
                        .isEmpty()) {
                    return server;
                }
            } catch (IOException | GeneralSecurityException e) {
                // It has yet to write its certificate, or to listen.
            }
        }
        throw new IllegalStateException("kube-apiserver did not start; its log is in " + work);
    }

    String create(JsonNode object, boolean dryRun) throws IOException, InterruptedException {
        try {
            return send("POST", collectionOf(object) + (dryRun ? DRY_RUN : ""), "application/json", object.toString());
        } catch (IOException e) {
            // The server's own validation panics on a few faulty Jobs. This throws if it has gone for good.
            send("GET", "/livez", "application/json", "");
            return "the server closed the connection";
        }
    }

    String patch(JsonNode stored, JsonNode patch) throws IOException, InterruptedException {
        String path = collectionOf(stored) + "/" + stored.at("/metadata/name").asString();
        return send("PATCH", path + DRY_RUN, "application/strategic-merge-patch+json", patch.toString());
    }

    private static String collectionOf(JsonNode object) {
        String version = object.path("apiVersion").asString();
        return (version.contains("/") ? "/apis/" : "/api/") + version + "/namespaces/default/"
                + object.path("kind").asString().toLowerCase(Locale.ROOT) + "s";
    }

    private String send(String method, String path, String type, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", type)
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
        return response.statusCode() < 300
                ? ""
                : JsonMapper.shared().readTree(response.body()).path("message").asString("refused");
    }
}
