package dev.setpoint.planner.margo;

import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.write.Digests;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One bundle for each client of a fleet, worked out but not yet written. Immutable. */
public final class DeviceBundles {
    private final List<ClientBundle> clients;
    private final List<String> inputs;

    DeviceBundles(List<ClientBundle> clients, List<String> inputs) {
        this.clients = List.copyOf(clients);
        this.inputs = List.copyOf(inputs);
    }

    /** Returns the bundles by the id of their device or gateway, in the order of the ids. */
    public Map<String, Bundle> bundles() {
        Map<String, Bundle> bundles = new LinkedHashMap<>();
        clients.forEach(each -> bundles.put(each.client(), each.bundle()));
        return Collections.unmodifiableMap(bundles);
    }

    /** Returns the ids of the clients whose bundle is their first, or has a new version. */
    public List<String> changed() {
        return clients.stream()
                .filter(ClientBundle::isChanged)
                .map(ClientBundle::client)
                .toList();
    }

    /**
     * Writes each bundle into {@code <client id>/}, as {@link Bundle#writeTo} does, and all of them in one step.
     *
     * @throws IOException also if a manifest in the folder is not the one that its new bundle follows
     */
    public void writeTo(Path folder) throws IOException {
        try (FolderWriter writer = FolderWriter.open(folder, inputs)) {
            List<PlannedFile> files = new ArrayList<>();
            List<String> obsolete = new ArrayList<>();
            for (ClientBundle each : clients) {
                requireFollowed(folder.resolve(each.client()).resolve(Bundle.MANIFEST), each);
                each.bundle().plan(folder, each.client() + "/", files, obsolete);
            }
            writer.write(files, obsolete);
        }
    }

    /** Two runs at once would otherwise give different content one version. */
    private static void requireFollowed(Path manifest, ClientBundle next) throws IOException {
        String found = Files.isRegularFile(manifest) ? Digests.of(Files.readAllBytes(manifest)) : next.follows();
        if (!found.equals(next.follows())
                && !found.equals(next.bundle().manifest().digest())) {
            throw new FileSystemException(
                    manifest.toString(), null, "this is not the manifest that the new bundle follows");
        }
    }

    @Override
    public String toString() {
        return Words.count(clients.size(), "bundle") + ", " + changed().size() + " changed";
    }
}
