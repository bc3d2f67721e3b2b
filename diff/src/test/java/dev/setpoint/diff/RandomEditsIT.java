package dev.setpoint.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Edits real schemas at random, and holds each verdict against the validator and against javac. */
class RandomEditsIT {
    private static final long SEED = Long.getLong("setpoint.seed", 22);
    private static final int ROUNDS = Integer.getInteger("setpoint.rounds", 1);

    @TempDir
    Path folder;

    private final Random random = new Random(SEED);
    private final List<String> faults = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private int breaks;
    private int caughtByCorpus;
    private int javaVerdicts;

    @Test
    void linkml() throws Exception {
        Path people = Versions.corpus("linkml/real/personinfo");
        Path cloning = Versions.corpus("linkml/public/opencloning");
        edit(
                people.resolve("personinfo.yaml"),
                List.of(people.resolve("personinfo_data01.yaml")),
                60 * ROUNDS,
                8 * ROUNDS);
        edit(cloning.resolve("opencloning_linkml.yaml"), Versions.list(cloning.resolve("valid")), 25 * ROUNDS, 0);
        conclude();
    }

    @Test
    void jsonSchema() throws Exception {
        for (Path project : Versions.list(Versions.corpus("json-schema/store"))) {
            Path schema = project.resolve("schema.json");
            if (Files.isRegularFile(schema) && Files.size(schema) < 40_000) {
                edit(
                        schema,
                        Versions.list(project.resolve("valid")),
                        3 * ROUNDS,
                        random.nextInt(12) == 0 ? 2 * ROUNDS : 0);
            }
        }
        conclude();
    }

    private void conclude() {
        System.out.printf(
                "%d breaks, %d in doubt, %d met by the corpus, %d Java verdicts%n",
                breaks, doubts.size(), caughtByCorpus, javaVerdicts);
        assertThat(faults).isEmpty();
        assertThat(List.of(breaks, caughtByCorpus, javaVerdicts)).allMatch(count -> count > 2);
        assertThat(doubts).hasSizeLessThanOrEqualTo(breaks * Integer.getInteger("setpoint.doubts", 3) / 100);
    }

    private void edit(Path original, List<Path> documents, int rounds, int withJavac) throws Exception {
        String name = original.getFileName().toString();
        JsonNode tree = Versions.read(original);
        Path older = Files.writeString(Files.createTempDirectory(folder, "old").resolve(name), JsonWriter.pretty(tree));
        Optional<Schema> before = Schema.load(older).value();
        Optional<Set<String>> members =
                withJavac == 0 ? Optional.empty() : CompiledMembers.of(older, older.resolveSibling("java"));
        for (int i = 0; i < rounds && before.isPresent(); i++) {
            ObjectNode edited = (ObjectNode) tree.deepCopy();
            String edit = original.getParent().getFileName() + ": " + new RandomEdit(random).apply(edited);
            Path newer = Files.writeString(
                    Files.createTempDirectory(folder, "new").resolve(name), JsonWriter.pretty(edited));
            Optional<Schema> after = Schema.load(newer).value();
            Optional<SchemaChanges> result = SchemaDiff.builder()
                    .strict(true)
                    .build()
                    .compare(older, newer)
                    .value();
            if (after.isPresent() && result.isPresent()) {
                judge(edit, result.get(), older, newer);
                judgeByDocuments(edit, result.get(), before.get(), after.get(), documents);
                if (i < withJavac && members.isPresent()) {
                    judgeByJavac(edit, result.get(), members.get(), newer);
                }
            }
        }
    }

    private void judge(String edit, SchemaChanges changes, Path older, Path newer) throws IOException {
        Versions.unconfirmed(changes, older, newer)
                .forEach(change -> faults.add(edit + " is not confirmed: " + change));
        for (SchemaChange change : changes.changes()) {
            breaks += change.breaks().isEmpty() ? 0 : 1;
            if (!change.certain()) {
                doubts.add(change.summary() + " after " + edit);
            } else if (change.message().startsWith("the schema accepts other")) {
                faults.add(edit + " has a break that no edit is blamed for: " + change.example());
            }
        }
    }

    private void judgeByDocuments(String edit, SchemaChanges changes, Schema before, Schema after, List<Path> documents)
            throws IOException {
        for (Path file : documents) {
            Document document = Document.read(file);
            if (after.validate(document).hasErrors()
                    && !before.validate(document).hasErrors()) {
                caughtByCorpus++;
                if (!changes.breaksAny(Set.of(BreakKind.DOCUMENTS))) {
                    faults.add(edit + " breaks " + file + ", and was called safe");
                }
                return;
            }
        }
    }

    private void judgeByJavac(String edit, SchemaChanges changes, Set<String> members, Path newer) throws Exception {
        Set<String> lost = new TreeSet<>(members);
        CompiledMembers.of(newer, newer.resolveSibling("java")).ifPresent(lost::removeAll);
        javaVerdicts++;
        if (lost.isEmpty() == changes.breaksAny(Set.of(BreakKind.JAVA))) {
            faults.add(edit + " loses " + lost.stream().limit(3).toList() + ", but gave " + changes.changes());
        }
    }
}
