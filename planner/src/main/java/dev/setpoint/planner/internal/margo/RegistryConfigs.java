package dev.setpoint.planner.internal.margo;

import static dev.setpoint.validator.spi.names.margo.RegistryCredentialFields.SECRET;
import static dev.setpoint.validator.spi.names.margo.RegistryCredentialFields.USERNAME;

import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.files.Authorship;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.files.WholeFile;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.margo.view.Keyring;
import dev.setpoint.validator.spi.margo.view.Link;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes credentials in the {@code config.json} form that Helm and Docker read. */
final class RegistryConfigs {
    private static final String FILE = "config.json";
    private static final Set<String> DOCKER_HUB = Set.of("docker.io", "index.docker.io", "registry-1.docker.io");
    private static final String DOCKER_HUB_KEY = "https://index.docker.io/v1/";

    private final Keyring keyring;

    RegistryConfigs(Keyring keyring) {
        this.keyring = keyring;
    }

    /**
     * Returns one file for the state. It holds one login for a host, so where the units need several, each unit
     * concerned gets a file of its own instead.
     */
    List<PlannedFile> files(List<UnitTree> units) {
        Map<String, String> shared = new TreeMap<>();
        Set<String> contested = new HashSet<>();
        for (UnitTree unit : units) {
            logins(unit).forEach((host, login) -> {
                if (!shared.computeIfAbsent(host, first -> login).equals(login)) {
                    contested.add(host);
                }
            });
        }
        shared.keySet().removeAll(contested);
        List<PlannedFile> files = new ArrayList<>(List.of(file(FILE, shared)));
        for (UnitTree unit : units) {
            Map<String, String> own = logins(unit);
            if (own.keySet().stream().anyMatch(contested::contains)) {
                files.add(file(unit.name() + "/" + FILE, own));
            }
        }
        return files;
    }

    private Map<String, String> logins(UnitTree unit) {
        Map<String, String> logins = new TreeMap<>();
        for (JsonNode property : unit.content()) {
            String address = property.isString() ? property.stringValue() : "";
            keyring.entryFor(address).ifPresent(entry -> logins.putIfAbsent(hostKey(address), login(entry.node())));
        }
        return logins;
    }

    /** Clients look a host up as the link spells it, except for Docker Hub. */
    private static String hostKey(String address) {
        String host = Link.parse(address).orElseThrow().host();
        return DOCKER_HUB.contains(host) ? DOCKER_HUB_KEY : host;
    }

    private static String login(Node entry) {
        String pair = entry.get(USERNAME).text() + ":" + entry.get(SECRET).text();
        return Base64.getEncoder().encodeToString(pair.getBytes(StandardCharsets.UTF_8));
    }

    private static PlannedFile file(String path, Map<String, String> logins) {
        ObjectNode config = JsonNodeFactory.instance.objectNode();
        ObjectNode auths = config.putObject("auths");
        logins.forEach((host, login) -> auths.putObject(host).put("auth", login));
        return PlannedFile.of(path, JsonWriter.pretty(config))
                .secretIf(true)
                .replacing((folder, file) -> isOurs(file, logins.keySet()));
    }

    /**
     * A file of Docker's or Helm's own has another layout or more fields. One that merely has our layout may hold
     * somebody's other logins, so it must also have the mode that we give.
     */
    private static boolean isOurs(Path file, Set<String> hosts) throws IOException {
        JsonNode config = Authorship.dataIfInOurLayout(file).orElseGet(MissingNode::getInstance);
        JsonNode auths = config.path("auths");
        return config.size() == 1
                && auths.isObject()
                && auths.valueStream().allMatch(login -> login.size() == 1 && login.has("auth"))
                && (hosts.containsAll(auths.propertyNames()) || WholeFile.isPrivate(file));
    }
}
