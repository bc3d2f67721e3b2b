package dev.setpoint.generator.internal.files;

import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.files.WholeFile;
import dev.setpoint.schema.spi.write.Digests;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the last run read and wrote, as lines of a kind, a digest and a name. Paths are relative to the ledger, so that
 * a copy of a project never touches the original.
 */
public final class Ledger {
    private static final Pattern LINE =
            Pattern.compile("(settings|input|resource|output) ([\\w:]+) ([\\w.*+/-]|%\\p{XDigit}{2})*+");

    private final Path file;
    private final ClassLoader classLoader;
    private final String settings;
    private final List<Entry> entries = new ArrayList<>();

    private record Entry(String kind, String digest, String name) {
        @Override
        public String toString() {
            return kind + " " + digest + " "
                    + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("%2F", "/") + "\n";
        }
    }

    /** Reads a ledger, if there is one. The settings are all that decides the output, apart from what is read. */
    public Ledger(Path file, String settings, ClassLoader classLoader) throws IOException {
        this.file = file.toAbsolutePath().normalize();
        this.classLoader = classLoader;
        this.settings = Fingerprints.of(Fingerprints.ofOwnCode() + settings);
        if (Files.isRegularFile(file)) {
            for (String line : Files.readAllLines(file, StandardCharsets.ISO_8859_1)) {
                Matcher parts = LINE.matcher(line);
                if (parts.matches()) {
                    String name = URLDecoder.decode(line.substring(parts.end(2) + 1), StandardCharsets.UTF_8);
                    entries.add(new Entry(parts.group(1), parts.group(2), name));
                }
            }
        }
    }

    /** Whether a run would read what the last one did, and find all its output as it left it. */
    public boolean isCurrent() throws IOException {
        // The settings are written last, so a ledger that was cut short is never current.
        if (entries.isEmpty() || !entries.get(entries.size() - 1).equals(new Entry("settings", settings, ""))) {
            return false;
        }
        for (Entry entry : entries.subList(0, entries.size() - 1)) {
            String digest = entry.kind().equals("resource")
                    ? Fingerprints.ofResource(classLoader, entry.name())
                    : Fingerprints.ofFile(pathOf(entry));
            if (!digest.equals(entry.digest())) {
                return false;
            }
        }
        return true;
    }

    /** Returns the files that the last run wrote, with their digests. */
    public Map<Path, String> outputs() {
        Map<Path, String> outputs = new TreeMap<>();
        entries.stream()
                .filter(entry -> entry.kind().equals("output"))
                .forEach(entry -> outputs.put(pathOf(entry), entry.digest()));
        return outputs;
    }

    public void save(RootLoader inputs, PendingFiles output) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path input : inputs.filesRead()) {
            text.append(new Entry("input", Fingerprints.ofFile(input), nameOf(input)));
        }
        for (String resource : inputs.resourcesRead()) {
            text.append(new Entry("resource", Fingerprints.ofResource(classLoader, resource), resource));
        }
        output.files()
                .forEach(
                        (path, content) -> text.append(new Entry("output", Digests.of(content.bytes()), nameOf(path))));
        text.append(new Entry("settings", settings, ""));
        WholeFile.write(file.resolveSibling(""), PlannedFile.of(String.valueOf(file.getFileName()), text.toString()));
    }

    private Path pathOf(Entry entry) {
        return file.resolveSibling(entry.name()).normalize();
    }

    private String nameOf(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        boolean sameDrive = String.valueOf(absolute.getRoot()).equals(String.valueOf(file.getRoot()));
        return (sameDrive ? file.resolveSibling("").relativize(absolute) : absolute).toString();
    }
}
