package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.planner.internal.unit.UnitTree;
import dev.setpoint.schema.spi.files.Authorship;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.write.YamlWriter;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.ankaios.view.RenderedWorkload;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What {@code render --out} writes: a manifest without templates or our additions, and each workload's files. */
final class AnkaiosFiles {
    private static final String MANIFEST = "ankaios/manifest.yaml";

    private AnkaiosFiles() {}

    static List<PlannedFile> of(List<RenderedWorkload> workloads) {
        Map<String, PlannedFile> mounted = new LinkedHashMap<>();
        for (RenderedWorkload workload : workloads) {
            for (RenderedWorkload.File file : workload.files()) {
                // As on the agent, the later of two files with one mount point is the one that stays.
                String path = "ankaios/files/" + workload.name() + "/" + file.path();
                mounted.put(path, mounted(path, file));
            }
        }
        return Stream.concat(Stream.of(manifest(workloads)), mounted.values().stream())
                .toList();
    }

    private static PlannedFile manifest(List<RenderedWorkload> workloads) {
        ObjectNode manifest =
                JsonNodeFactory.instance.objectNode().put(ManifestFields.API_VERSION, ManifestVersion.V1.toString());
        ObjectNode byName = manifest.putObject(ManifestFields.WORKLOADS);
        boolean confidential = false;
        for (RenderedWorkload workload : workloads) {
            UnitTree unit = WorkloadUnits.of(workload);
            JsonNode content = unit.content();
            confidential |=
                    unit.hasSecretIn(content) || workload.files().stream().anyMatch(AnkaiosFiles::holdsSecret);
            for (JsonNode file : content.path(WorkloadFields.FILES)) {
                // The manifest holds the content of a file that not everyone may read.
                confidential |= file.has(WorkloadFileFields.MODE)
                        && (Integer.parseInt(file.get(WorkloadFileFields.MODE).asString(), 8) & 0004) == 0;
                ((ObjectNode) file).remove(List.of(WorkloadFileFields.MODE, WorkloadFileFields.OWNER));
            }
            byName.set(workload.name(), content);
        }
        return PlannedFile.of(MANIFEST, YamlWriter.write(manifest))
                .secretIf(confidential)
                .replacing(AnkaiosFiles::isOurManifest);
    }

    /** A manifest that a person wrote may have our layout, but seldom spells out every default, and may have configs. */
    private static boolean isOurManifest(Path folder, Path file) throws IOException {
        return Authorship.dataIfInOurLayout(file)
                .filter(manifest -> manifest.size() == 2 && manifest.has(ManifestFields.WORKLOADS))
                .filter(manifest -> manifest.get(ManifestFields.WORKLOADS)
                        .valueStream()
                        .allMatch(workload -> workload.has(WorkloadFields.RESTART_POLICY)))
                .isPresent();
    }

    private static boolean holdsSecret(RenderedWorkload.File file) {
        String text = file.isBinary()
                ? new String(Ankaios.decode(file), StandardCharsets.ISO_8859_1)
                : file.content().text();
        return file.content().secret() || Secrets.showsIn(text);
    }

    private static PlannedFile mounted(String path, RenderedWorkload.File file) {
        String content = file.content().text();
        PlannedFile output =
                file.isBinary() ? PlannedFile.of(path, Ankaios.decode(file)) : PlannedFile.of(path, content);
        Node mode = file.fields().get(WorkloadFileFields.MODE);
        if (mode.hasValue()) {
            output = output.withMode(Integer.parseInt(mode.text(), 8));
        }
        Node owner = file.fields().get(WorkloadFileFields.OWNER);
        if (owner.hasValue()) {
            String[] ids = owner.text().split(":", -1);
            output = output.withUid(Integer.parseUnsignedInt(ids[0]));
            output = ids.length > 1 ? output.withGid(Integer.parseUnsignedInt(ids[1])) : output;
        }
        // Its content can be anything. The manifest vouches for it, and stops the whole write if it is not ours.
        return output.secretIf(holdsSecret(file))
                .replacing((folder, earlier) ->
                        Files.isRegularFile(folder.resolve(MANIFEST)) && Files.size(folder.resolve(MANIFEST)) > 0);
    }
}
