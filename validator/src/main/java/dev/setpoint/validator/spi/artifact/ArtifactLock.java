package dev.setpoint.validator.spi.artifact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.schema.spi.write.YamlWriter;
import dev.setpoint.validator.spi.archive.Unpacker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The file {@value #FILE}, which pins each link to its bytes. It holds no time, secret or path of this machine. */
public record ArtifactLock(NavigableMap<ArtifactAddress, Pin> pins) {
    public static final String FILE = "artifacts.lock.yaml";

    private static final RuleId UNREADABLE = RuleId.of("lock.unreadable");
    private static final int VERSION = 1;
    private static final String HEADING = "# Written by `setpoint pull`. Commit it, and change it with `--update`.\n";
    private static final Pattern DIGEST = Pattern.compile("sha256:[0-9a-f]{64}");
    private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w.+-]*-[0-9a-f]{12}\\.(tgz|yaml)");

    /**
     * What was found at an address.
     *
     * @param digest of the file's bytes
     * @param file its name, beside the lock file
     * @param manifest the digest of its OCI manifest, or empty
     * @param commit the Git commit that it was packed from, or empty
     */
    public record Pin(String digest, String file, String manifest, String commit) {
        /** Returns the file's bytes, if it is there and has them still. */
        public Optional<byte[]> bytesIn(Path folder) {
            try {
                return Optional.of(Unpacker.bytesOf(folder.resolve(file)))
                        .filter(bytes -> Digests.of(bytes).equals(digest));
            } catch (IOException missing) {
                return Optional.empty();
            }
        }
    }

    /** Reads the lock file of a folder. One that is not there pins nothing, and one that is faulty is an error. */
    public static ArtifactLock read(Path folder, Findings findings) {
        NavigableMap<ArtifactAddress, Pin> pins = new TreeMap<>();
        Path file = folder.resolve(FILE);
        try {
            if (Files.exists(file)) {
                Node root = ParsedDocument.onlyRoot(Document.read(file), findings);
                if (!findings.hasErrors()) {
                    readPins(root, pins, findings);
                }
            }
        } catch (IOException e) {
            refuse(Place.startOf(new Source(file.toString(), "")), IoFailures.reason(e), findings);
        }
        return new ArtifactLock(pins);
    }

    public byte[] bytes() {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("lockVersion", VERSION);
        ArrayNode entries = root.putArray("artifacts");
        pins.forEach((address, pin) -> entries.addObject()
                .put("link", address.link())
                .put("chart", address.chart())
                .put("path", address.path())
                .put("revision", address.revision())
                .put("digest", pin.digest)
                .put("manifest", pin.manifest)
                .put("commit", pin.commit)
                .put("file", pin.file)
                .removeIf(value -> value.asString().isEmpty()));
        return (HEADING + YamlWriter.write(root)).getBytes(UTF_8);
    }

    private static void readPins(Node root, Map<ArtifactAddress, Pin> pins, Findings findings) {
        if (!root.get("lockVersion").text().equals(Integer.toString(VERSION))) {
            refuse(root.get("lockVersion"), "its `lockVersion` is not " + VERSION, findings);
            return;
        } else if (!root.get("artifacts").isList()) {
            refuse(root.get("artifacts"), "it has no list of `artifacts`", findings);
        }
        for (Node entry : root.get("artifacts").items()) {
            UnaryOperator<String> field = name -> entry.get(name).text();
            ArtifactAddress address = new ArtifactAddress(
                    field.apply("link"), field.apply("revision"), field.apply("path"), field.apply("chart"));
            Pin pin =
                    new Pin(field.apply("digest"), field.apply("file"), field.apply("manifest"), field.apply("commit"));
            if (address.link().isEmpty()) {
                refuse(entry, "this entry has no `link`", findings);
            } else if (!DIGEST.matcher(pin.digest).matches()) {
                refuse(entry.get("digest"), "this entry has no SHA-256 `digest`", findings);
            } else if (!FILE_NAME.matcher(pin.file).matches()) {
                refuse(entry.get("file"), "this entry's `file` is not a name that `pull` gives", findings);
            } else if (pins.put(address, pin) != null) {
                refuse(entry, "this entry repeats the link and the revision of another", findings);
            }
        }
    }

    private static void refuse(Located at, String reason, Findings findings) {
        findings.error(
                UNREADABLE,
                at,
                "the lock file cannot be used: " + reason,
                "restore it from version control, or delete it and pull again");
    }
}
