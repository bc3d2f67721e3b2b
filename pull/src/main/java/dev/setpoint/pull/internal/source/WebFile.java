package dev.setpoint.pull.internal.source;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.ByteMeter;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.Reply;
import dev.setpoint.pull.internal.net.WebSession;
import dev.setpoint.schema.spi.report.Words;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.Map;

/** Downloads one file. HTTP has no digests, so the server is asked whether the file still has its stamp. */
public final class WebFile {
    /** A file may change again within the second of its time, so only an older time tells its versions apart. */
    private static final Duration SETTLED = Duration.ofSeconds(2);

    private WebFile() {}

    public static Download fetch(Order order, Access access) throws PullFailure {
        WebSession session = WebSession.with(access, order.address().link());
        return fetch(session, session.home(), order);
    }

    static Download fetch(WebSession session, URI address, Order order) throws PullFailure {
        String stamp = order.held().map(Download::stamp).orElse("");
        boolean isEntityTag = stamp.startsWith("\"");
        if (!stamp.isEmpty() && !isEntityTag) {
            Reply head = session.send("HEAD", address, Map.of(), ByteMeter.NONE);
            if (head.isOk() && stampOf(head).equals(stamp)) {
                return order.held().orElseThrow();
            }
        }
        Reply reply =
                session.send("GET", address, isEntityTag ? Map.of("If-None-Match", stamp) : Map.of(), order.meter());
        if (isEntityTag && reply.status() == HttpURLConnection.HTTP_NOT_MODIFIED) {
            return order.held().orElseThrow();
        }
        return new Download(
                session.require(reply, Words.quote(address.getPath())).body(), "", "", stampOf(reply));
    }

    private static String stampOf(Reply reply) {
        if (reply.header("ETag").matches("\"\\p{Graph}*\"")) {
            return reply.header("ETag");
        }
        return reply.time("Last-Modified")
                .filter(time -> reply.time("Date")
                        .filter(now -> !time.plus(SETTLED).isAfter(now))
                        .isPresent())
                .map(time -> time + " " + reply.header("Content-Length"))
                .orElse("");
    }
}
