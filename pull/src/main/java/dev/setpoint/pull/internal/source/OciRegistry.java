package dev.setpoint.pull.internal.source;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.ByteMeter;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.pull.internal.net.Reply;
import dev.setpoint.pull.internal.net.WebSession;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.margo.view.Link;
import dev.setpoint.validator.spi.margo.view.Provider;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pulls a chart or a Compose archive by the OCI distribution protocol: a tag names a manifest, and that a layer. */
public final class OciRegistry {
    private static final Map<String, String> MANIFEST_TYPES = Map.of(
            "Accept",
            "application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json,"
                    + " application/vnd.oci.image.index.v1+json");
    private static final Set<String> CHART_LAYERS =
            Set.of("application/vnd.cncf.helm.chart.content.layer.v1.tar+gzip", "application/tar+gzip");
    private static final String COMPOSE_LAYER = "application/vnd.org.margo.component.compose";
    private static final Pattern DIGEST = Pattern.compile("sha256:[0-9a-f]{64}");
    private static final Pattern TAG = Pattern.compile("\\w[\\w.-]{0,127}");
    private static final Pattern NEXT_PAGE = Pattern.compile("<([^>]++)>;\\s*+rel=\"?next");
    private static final int MOST_PAGES = 20;

    private final Order order;
    private final WebSession session;
    private final String reference;

    public OciRegistry(Order order, Access access) throws PullFailure {
        Link link = Link.parse(order.address().link()).orElseThrow();
        String[] nameAndDigest = link.path().split("@", 2);
        // Docker Hub's registry is not at the name by which it is known.
        String host = link.host().equals("docker.io") ? "registry-1.docker.io" : link.host();
        String api = (access.plainHttp() ? "http://" : "https://") + host + "/v2/" + nameAndDigest[0] + "/";
        this.order = order;
        this.session = WebSession.withRegistry(access, order.address().link(), api);
        this.reference =
                nameAndDigest.length > 1 ? nameAndDigest[1] : order.address().revision();
    }

    public Download fetch() throws PullFailure {
        Reply manifest = manifest();
        Node layer = layerOf(manifest.tree());
        String digest = layer.get("digest").text();
        byte[] bytes = order.heldWith(digest).orElse(null);
        if (bytes == null) {
            Reply blob = session.send("GET", session.home().resolve("blobs/" + digest), Map.of(), order.meter());
            bytes = Download.verified(
                    session.require(blob, "the layer " + digest).body(), digest, "the download");
        }
        return new Download(bytes, Digests.of(manifest.body()), "", "");
    }

    private Reply manifest() throws PullFailure {
        boolean isDigest = DIGEST.matcher(reference).matches();
        if (!isDigest && !TAG.matcher(reference).matches()) {
            throw order.missing(Words.quote(order.address().link()), "tag", tags());
        }
        Reply reply =
                session.send("GET", session.home().resolve("manifests/" + reference), MANIFEST_TYPES, ByteMeter.NONE);
        if (reply.isNotFound() && !isDigest) {
            throw order.missing(Words.quote(order.address().link()), "tag", tags());
        }
        session.require(reply, "the manifest " + Words.quote(reference));
        String promised = isDigest ? reference : reply.header("Docker-Content-Digest");
        if (promised.startsWith("sha256:")) {
            Download.verified(reply.body(), promised, "the manifest");
        }
        return reply;
    }

    /** Tools that know no better give an archive a generic type, so a lone layer is taken whatever its type. */
    private Node layerOf(Node manifest) throws PullFailure {
        List<Node> layers = manifest.get("layers").items();
        return layers.stream()
                .filter(layer ->
                        layers.size() == 1 || isWanted(layer.get("mediaType").text()))
                .filter(layer -> DIGEST.matcher(layer.get("digest").text()).matches())
                .findFirst()
                .orElseThrow(() -> Fault.DAMAGED.because(
                        "the manifest of " + Words.quote(reference) + " has no layer for " + order.provider(),
                        "check that the link is to a package, and not to a container image"));
    }

    private boolean isWanted(String mediaType) {
        return order.provider() == Provider.HELM
                ? CHART_LAYERS.contains(mediaType)
                : mediaType.startsWith(COMPOSE_LAYER);
    }

    private List<String> tags() throws PullFailure {
        List<String> tags = new ArrayList<>();
        URI page = session.home().resolve("tags/list");
        for (int i = 0; i < MOST_PAGES; i++) {
            Reply reply = session.get(page);
            if (reply.isNotFound()) {
                session.require(
                        reply, "the repository " + Words.quote(order.address().link()));
            }
            reply.tree().get("tags").items().forEach(tag -> tags.add(tag.text()));
            Matcher next = NEXT_PAGE.matcher(reply.header("Link"));
            if (!next.find()) {
                break;
            }
            page = session.follow(reply.from(), next.group(1));
        }
        return tags;
    }
}
