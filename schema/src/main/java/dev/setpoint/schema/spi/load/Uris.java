package dev.setpoint.schema.spi.load;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** URIs as schemas write them, which is less strictly than {@link URI} parses them. */
final class Uris {
    private Uris() {}

    /** Parses a reference that has no fragment. One that is no URI, for a space in it, is taken as a path. */
    static URI parse(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            return URI.create(URLEncoder.encode(text, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/"));
        }
    }

    static String withoutFragment(String reference) {
        int hash = reference.indexOf('#');
        return hash < 0 ? reference : reference.substring(0, hash);
    }

    /** Returns the decoded fragment, which is empty where there is none. */
    static String fragment(String reference) {
        int hash = reference.indexOf('#');
        String fragment = hash < 0 ? "" : reference.substring(hash + 1);
        try {
            return URLDecoder.decode(fragment.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            return fragment;
        }
    }

    static URI resolve(URI base, String reference) {
        String address = withoutFragment(reference);
        return address.isEmpty() ? base : base.resolve(parse(address));
    }
}
