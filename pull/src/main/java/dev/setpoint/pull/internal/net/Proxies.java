package dev.setpoint.pull.internal.net;

import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the proxy for an address: the JVM's, or else the one of the usual environment variables. */
public final class Proxies {
    private Proxies() {}

    /** Returns the proxy that the JVM's own settings choose. */
    public static Optional<URI> ofJvm(String address) {
        ProxySelector selector = ProxySelector.getDefault();
        return Transport.parse(address).filter(known -> selector != null).stream()
                .flatMap(known -> selector.select(known).stream().limit(1))
                .filter(proxy -> proxy.type() == Proxy.Type.HTTP)
                .map(proxy -> (InetSocketAddress) proxy.address())
                .map(socket -> URI.create("http://" + socket.getHostString() + ":" + socket.getPort()))
                .findFirst();
    }

    static HttpURLConnection open(URI address) throws IOException {
        Optional<URI> proxy =
                ofJvm(address.toString()).isPresent() ? Optional.empty() : ofEnvironment(address, System.getenv());
        if (proxy.isEmpty()) {
            return (HttpURLConnection) address.toURL().openConnection();
        }
        InetSocketAddress socket =
                InetSocketAddress.createUnresolved(proxy.get().getHost(), Transport.portOf(proxy.get()));
        HttpURLConnection connection =
                (HttpURLConnection) address.toURL().openConnection(new Proxy(Proxy.Type.HTTP, socket));
        String[] account =
                Objects.requireNonNullElse(proxy.get().getUserInfo(), "").split(":", 2);
        if (account.length == 2) {
            connection.setAuthenticator(new Authenticator() {
                @Override
                protected @Nullable PasswordAuthentication getPasswordAuthentication() {
                    return getRequestorType() == RequestorType.PROXY
                            ? new PasswordAuthentication(account[0], account[1].toCharArray())
                            : null;
                }
            });
        }
        return connection;
    }

    /** As in Helm, this machine itself is never reached through a proxy. */
    static Optional<URI> ofEnvironment(URI address, Map<String, String> environment) {
        String host = address.getHost().toLowerCase(Locale.ROOT);
        String proxy = variable(environment, address.getScheme() + "_proxy");
        boolean exempt = host.matches("localhost|127(\\.\\d+){3}|\\[::1]")
                || Arrays.stream(variable(environment, "no_proxy").split("[,\\s]+", -1))
                        .map(entry -> entry.toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", ""))
                        .anyMatch(entry -> entry.equals("*")
                                || ("." + host).endsWith("." + entry)
                                || ("." + host + ":" + Transport.portOf(address)).endsWith("." + entry));
        return exempt || proxy.isEmpty()
                ? Optional.empty()
                : Transport.parse(proxy.contains("://") ? proxy : "http://" + proxy);
    }

    private static String variable(Map<String, String> environment, String name) {
        return environment.getOrDefault(
                name.toUpperCase(Locale.ROOT), environment.getOrDefault(name.toLowerCase(Locale.ROOT), ""));
    }
}
