package dev.setpoint.validator.internal.kubernetes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import io.fabric8.kubernetes.api.model.Container;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MappingMergerTest {
    private static final KubernetesType CONTAINER = KubernetesType.of(Container.class);

    @Test
    void severalPatchesAtOnceGiveWhatOneAfterAnotherGives() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            Node base = read("env: " + variables(random, false));
            List<Node> patches =
                    Stream.generate(() -> read(patch(random))).limit(5).toList();
            Findings findings = new Findings();
            MappingMerger merger = new MappingMerger(findings);
            Node expected = base;
            for (Node patch : patches) {
                expected = merger.merge(expected, patch, CONTAINER);
            }
            assertEquals(
                    KubernetesYaml.toJson(expected), KubernetesYaml.toJson(merger.merge(base, patches, CONTAINER)));
            assertFalse(findings.hasErrors());
        }
    }

    @Test
    void fiveThousandPatchesOfOneContainerEachAddTheirVariable() {
        List<Node> patches = read(IntStream.range(0, 5000)
                        .mapToObj(i -> "- env: [{name: V" + i + "}]\n")
                        .collect(Collectors.joining()))
                .items();
        Node merged = new MappingMerger(new Findings()).merge(read("name: web"), patches, CONTAINER);
        assertEquals(5000, merged.get("env").items().size());
        assertEquals("V4999", merged.get("env").get(0).get("name").text());
    }

    private static String patch(Random random) {
        return switch (random.nextInt(12)) {
            case 0 -> "env: null";
            case 1 -> "env: [{$patch: replace}, {name: A}]";
            case 2 -> "{$retainKeys: [image], image: a}";
            default -> "env: " + variables(random, true);
        };
    }

    private static String variables(Random random, boolean deleting) {
        return Stream.generate(() -> "{name: V" + random.nextInt(6)
                        + (deleting && random.nextInt(5) == 0
                                ? ", $patch: delete}"
                                : ", value: v" + random.nextInt(99) + "}"))
                .limit(random.nextInt(5))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static Node read(String yaml) {
        return ParsedDocument.onlyRoot(Document.of(yaml, "test"), new Findings());
    }
}
