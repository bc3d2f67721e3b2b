package dev.setpoint.pull.internal.source;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.pull.internal.net.Reply;
import dev.setpoint.pull.internal.net.WebSession;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.chart.ChartVersion;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * Pulls a chart that an {@code index.yaml} lists. The link is the repository's, and the component has the chart's name;
 * or else the link ends in that name, as one to a registry does.
 */
public final class ChartRepository {
    private final Order order;
    private final Access access;
    private final WebSession session;

    public ChartRepository(Order order, Access access) throws PullFailure {
        this.order = order;
        this.access = access;
        this.session = WebSession.with(access, order.address().link());
    }

    public Download fetch() throws PullFailure {
        String path = session.home().getRawPath().replaceFirst("(/index\\.yaml|/)$", "");
        String last = path.substring(path.lastIndexOf('/') + 1);
        URI index = session.home().resolve(path + "/index.yaml");
        Reply reply = session.get(index);
        List<String> names = List.of(order.address().chart(), last);
        // An object store refuses, rather than denies, a file that it does not have.
        if ((reply.isNotFound() || reply.isRefusal()) && !last.isEmpty()) {
            Reply above = session.get(index.resolve("../index.yaml"));
            if (above.isOk()) {
                return fetch(index.resolve("../index.yaml"), above, List.of(last));
            }
        }
        return fetch(index, session.require(reply, "a chart repository's `index.yaml` at this link"), names);
    }

    private Download fetch(URI index, Reply listing, List<String> names) throws PullFailure {
        Node entry = entryOf(chartOf(listing.tree().get("entries"), names));
        String location = entry.get("urls").get(0).text();
        if (location.startsWith("oci://")) {
            int tag = location.lastIndexOf(':');
            String link = tag > location.lastIndexOf('/') ? location.substring(0, tag) : location;
            ArtifactAddress address =
                    new ArtifactAddress(link, entry.get("version").text().replace('+', '_'), "", "");
            return new OciRegistry(new Order(address, order.provider(), order.held(), order.meter()), access).fetch();
        }
        URI archive = session.follow(index, location);
        WebSession source = session.isOwn(archive) ? session : WebSession.with(access, archive.toString());
        String listed = entry.get("digest").text().toLowerCase(Locale.ROOT);
        String digest = listed.startsWith("sha256:") ? listed : "sha256:" + listed;
        byte[] bytes = order.heldWith(digest).orElse(null);
        if (bytes != null) {
            return new Download(bytes, "", "", "");
        }
        Download download = WebFile.fetch(source, archive, order);
        if (!listed.isEmpty()) {
            Download.verified(download.bytes(), digest, "the download");
        }
        return download;
    }

    private Node chartOf(Node entries, List<String> names) throws PullFailure {
        if (!entries.isMapping()) {
            throw Fault.DAMAGED.because(
                    "the `index.yaml` of " + session.server() + " lists no charts",
                    "check that the link is to a chart repository");
        }
        List<String> listed = entries.members().stream().map(Node::name).toList();
        return names.stream()
                .filter(entries::has)
                .findFirst()
                .map(entries::get)
                .orElseThrow(() -> Fault.NOT_FOUND.because(
                        "the repository has no chart " + Words.quote(names.get(0)),
                        Spelling.closest(names.get(0), listed)
                                .map(closest -> "the closest is " + Words.quote(closest))
                                .orElse("end `repository` with the chart's name, such as " + Words.anyOf(listed))));
    }

    private Node entryOf(Node chart) throws PullFailure {
        String revision = order.address().revision();
        Function<Node, String> version = entry -> entry.get("version").text();
        return chart.items().stream()
                .filter(entry -> ChartVersion.isMeantBy(version.apply(entry), revision))
                .min(Comparator.comparing(entry -> !version.apply(entry).equals(revision)))
                .orElseThrow(() -> order.missing(
                        "the chart " + Words.quote(chart.name()),
                        "version",
                        chart.items().stream().map(version).toList()));
    }
}
