package dev.setpoint.planner.internal.akri;

import static dev.setpoint.planner.internal.akri.AkriDocuments.BROKER;
import static dev.setpoint.planner.internal.akri.AkriDocuments.SERVICES;
import static dev.setpoint.planner.internal.akri.AkriDocuments.SPLIT;
import static dev.setpoint.planner.internal.akri.AkriDocuments.configuration;
import static dev.setpoint.planner.internal.akri.AkriDocuments.data;
import static dev.setpoint.planner.internal.akri.AkriDocuments.devices;
import static dev.setpoint.planner.internal.akri.AkriDocuments.discovery;
import static dev.setpoint.planner.internal.akri.AkriDocuments.instance;
import static dev.setpoint.planner.internal.akri.AkriDocuments.workload;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.planner.Converter;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.Unit;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class AkriConverterTest {
    @Test
    void splitsAConfigurationAndItsInstance() {
        List<Document> combined = List.of(
                configuration(
                        "name: cam, namespace: ns",
                        "capacity: 1, brokerProperties: {A: a}, brokerSpec: " + BROKER + ", " + SERVICES),
                instance("akri.sh/v0", "namespace: ns"));
        List<Document> split = List.of(
                discovery("capacity: 1, extraInstancesProperties: {A: a}"),
                workload("name: cam, namespace: ns", BROKER, SERVICES),
                instance(SPLIT, ""));

        assertThat(dataOf(convert("split", combined)))
                .isEqualTo(split.stream().map(AkriDocuments::data).toList());
        assertThat(dataOf(convert("combined", split)))
                .isEqualTo(combined.stream().map(AkriDocuments::data).toList());
        assertThat(dataOf(convert("split", split)))
                .isEqualTo(split.stream().map(AkriDocuments::data).toList());
    }

    @Test
    void eachRealConfigurationSurvivesTheRoundTripAndRendersAlike() throws IOException {
        Path folder = Path.of(System.getProperty("setpoint.corpus"), "akri");
        assumeTrue(Files.isDirectory(folder));
        List<String> files = Files.readAllLines(folder.resolve("index.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> row[1].equals("Configuration") && row[3].equals("valid"))
                .map(row -> row[0])
                // The API server refuses its Services, whatever its label says.
                .filter(file -> !file.equals("webhookValidConfiguration.yaml"))
                .toList();
        assertThat(files).isNotEmpty();
        for (String file : files) {
            Document original = Document.read(folder.resolve(file));
            ObjectNode expected = data(original);
            expected.withObjectProperty("metadata")
                    .remove(List.of("uid", "generation", "creationTimestamp", "managedFields"));
            Document found = devices(
                    expected.at("/metadata/name").asString(),
                    "{id: a, shared: true, nodes: [e1, e2]}, {id: b, nodes: [e1]}");

            List<Document> split = convert("split", List.of(original)).orElseThrow();

            assertThat(dataOf(convert("combined", split))).as(file).containsExactly(expected);
            assertThat(objects(split, found)).as(file).isEqualTo(objects(List.of(original), found));
            assertThat(objects(split, found).isEmpty())
                    .as(file)
                    .isEqualTo(!expected.get("spec").has("brokerSpec"));
        }
    }

    @Test
    void namesWhatIsLost() {
        assertThat(convert(
                                "split",
                                List.of(configuration("name: cam, namespace: ns, uid: u", "instanceServiceSpec: {}")))
                        .toString())
                .isEqualTo("""
                        Configuration:3:23: warning: `namespace` is lost, since without `brokerSpec` there is no WorkloadConfiguration to hold it [convert.dropped]
                        Configuration:4:37: warning: `instanceServiceSpec` is lost, since without `brokerSpec` there is no WorkloadConfiguration to hold it [convert.dropped]""");
        assertThat(convert("combined", List.of(discovery(""), workload("name: qa", BROKER, ""))))
                .hasToString(
                        "WorkloadConfiguration:3:12: warning: `name` is lost, since the Configuration takes that of the DiscoveryConfiguration [convert.dropped]");
    }

    @Test
    void saysThatAJobIsRenamedWithItsGeneration() {
        String job = "{brokerJobSpec: {template: {spec: {restartPolicy: Never, containers: [%s]}}}}"
                .formatted("{name: c, image: i, resources: {limits: {'{{PLACEHOLDER}}': '1'}}}");
        String lost = ":3:23: warning: `generation` is lost, since the result is a new object [convert.dropped]";

        assertThat(convert("split", List.of(configuration("name: cam, generation: 3", "brokerSpec: " + job))))
                .hasToString("Configuration" + lost);
        assertThat(convert("combined", List.of(discovery(""), workload("name: cam, generation: 3", job, ""))))
                .hasToString("WorkloadConfiguration" + lost);
        assertThat(convert("split", List.of(configuration("name: cam, generation: 3", "brokerSpec: " + BROKER)))
                        .report()
                        .findings())
                .isEmpty();
    }

    @Test
    void oneNameInTwoNamespacesNeedsEqualDiscoveries() {
        Document first = configuration("name: cam, namespace: a", "brokerSpec: " + BROKER);
        Document same = configuration("name: cam, namespace: b", "capacity: 1, brokerSpec: " + BROKER);
        Document other = configuration("name: cam, namespace: b", "capacity: 2, brokerSpec: " + BROKER);

        assertThat(dataOf(convert("split", List.of(first, same))))
                .map(document -> document.get("kind").asString())
                .containsExactly("DiscoveryConfiguration", "WorkloadConfiguration", "WorkloadConfiguration");
        assertThat(convert("split", List.of(first, other)))
                .hasToString(
                        "Configuration:3:18: error: another discovery is named `cam`, at Configuration:3, and the cluster can have only one [convert.refused]");
    }

    @Test
    void combinesOnlyAPair() {
        Document first = workload("name: cam", BROKER, "");

        assertThat(convert("combined", List.of(first)))
                .hasToString(
                        "WorkloadConfiguration:4:27: error: there is no DiscoveryConfiguration named `cam` to combine this with [convert.refused]");
        assertThat(convert("combined", List.of(discovery(""), first, workload("name: qa", BROKER, ""))))
                .hasToString(
                        "WorkloadConfiguration:4:27: error: `cam`, at WorkloadConfiguration:3, also uses `cam`, and a Configuration holds only one workload [convert.refused]");
    }

    private static Checked<List<Document>> convert(String target, List<Document> documents) {
        return Converter.to(target).build().convert(documents);
    }

    private static List<ObjectNode> dataOf(Checked<List<Document>> converted) {
        return converted.orElseThrow().stream().map(AkriDocuments::data).toList();
    }

    private static List<Unit> objects(List<Document> configuration, Document devices) {
        List<Document> documents =
                Stream.concat(configuration.stream(), Stream.of(devices)).toList();
        return Renderer.create().render(documents).orElseThrow().units().stream()
                .filter(unit -> !unit.kind().equals("Instance"))
                .toList();
    }
}
