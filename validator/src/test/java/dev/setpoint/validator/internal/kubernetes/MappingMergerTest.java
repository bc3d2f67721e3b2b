package dev.setpoint.validator.internal.kubernetes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import io.fabric8.kubernetes.api.model.Container;
import java.util.ArrayList;
import java.util.Collections;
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
        for (int round = 0; round < 500; round++) {
            Node base = read("env: " + variables(random, false));
            List<Node> patches =
                    Stream.generate(() -> read(patch(random))).limit(5).toList();
            Findings findings = new Findings();
            MappingMerger merger = new MappingMerger(findings);
            Findings atOnce = new Findings();
            Node expected = base;
            for (Node patch : patches) {
                expected = merger.merge(expected, patch, CONTAINER);
            }
            assertEquals(
                    KubernetesYaml.toJson(expected),
                    KubernetesYaml.toJson(new MappingMerger(atOnce).merge(base, patches, CONTAINER)));
            assertEquals(findings.hasErrors(), atOnce.hasErrors());
        }
    }

    @Test
    void fiveThousandPatchesOfOneContainerEachAddTheirVariable() {
        List<Node> patches = read(IntStream.range(0, 5000)
                        .mapToObj(i -> "- env: [{name: V%1$d}]\n  $setElementOrder/env: [{name: V%1$d}]\n".formatted(i))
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
            case 3 -> "$deleteFromPrimitiveList/env: " + variables(random, true);
            case 4, 5, 6, 7 -> ordered(random);
            default -> "env: " + variables(random, true);
        };
    }

    /** Returns a patch that sets an order, and changes and deletes some variables in keeping with it. */
    private static String ordered(Random random) {
        List<String> names = new ArrayList<>(List.of("V0", "V1", "V2", "V3", "V4", "V5"));
        Collections.shuffle(names, random);
        List<String> order = names.subList(0, 1 + random.nextInt(5));
        String changes = Stream.concat(
                        order.stream()
                                .filter(name -> name.equals(names.get(0)) || random.nextBoolean())
                                .map(name -> "{name: " + name + ", value: v" + random.nextInt(99) + "}"),
                        Stream.of("{name: " + names.get(5) + ", $patch: delete}")
                                .limit(random.nextInt(2)))
                .collect(Collectors.joining(", ", "[", "]"));
        return "$setElementOrder/env: "
                + order.stream().map(name -> "{name: " + name + "}").toList()
                + (random.nextInt(6) > 0 ? "\nenv: " + changes : "");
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
