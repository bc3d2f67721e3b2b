import dev.setpoint.planner.Renderer;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Asks Setpoint and the server about each damaged document. The server is never shown what Setpoint rendered: a
 * Component goes to it as a patch of the stored base, and an Akri Configuration as the Pod, Job and Services in it.
 */
public final class Agreement {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final double WANTED = 0.95;
    private static final Map<String, String> POD_FIELDS = Map.of(
            "additionalContainers",
            "containers",
            "podSecurityContext",
            "securityContext",
            "podDnsConfig",
            "dnsConfig",
            "serviceAccount",
            "serviceAccountName");

    private static final List<String> BROKER_SPECS =
            List.of("/spec/brokerSpec/brokerPodSpec", "/spec/brokerSpec/brokerJobSpec", "/spec/instanceServiceSpec");

    /** The Component's own format forbids these, although Kubernetes would take them in a patch. */
    private static final Pattern OWN_RULE = Pattern.compile(
            "(container.unknown|image.malformed|value.duplicate|pod.duplicate-name) .*|value.(enum|range) .*/(managedContainerSpec/\\d+/imagePullPolicy|workloadSpec/terminationGracePeriodSeconds)");

    private final Renderer renderer = Renderer.create();
    private final Map<String, Tally> tallies = new LinkedHashMap<>();
    private final List<String> differences = new ArrayList<>();
    private final ApiServer server;
    private int setAside;

    private Agreement(ApiServer server) {
        this.server = server;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path work = Path.of(arguments[1]);
        List<JsonNode> documents = new ArrayList<>();
        for (String file : List.of(arguments).subList(2, arguments.length)) {
            new Load(LoadSettings.builder().build())
                    .loadAllFromString(Files.readString(Path.of(file)))
                    .forEach(document -> documents.add(JSON.valueToTree(document)));
        }
        Agreement agreement = new Agreement(ApiServer.await(arguments[0], work));
        Damage damage = new Damage(documents);
        for (int i = 0; i < documents.size(); i++) {
            agreement.compare(documents.get(i), documents.get(Math.max(0, i - 1)), damage);
        }
        Files.write(work.resolve("differences.tsv"), agreement.differences);
        System.out.println("documents       cases  refused  found   share  share of values  false errors");
        agreement.tallies.forEach((name, tally) -> System.out.printf("%-14s%s%n", name, tally));
        System.out.println(
                agreement.setAside + " more break a rule of the Component's own format, and are not counted");
        Tally all = agreement.tallies.get("all");
        System.exit(all.falseErrors == 0 && all.found >= WANTED * all.refused ? 0 : 1);
    }

    /** The base of a Component is the document before it. */
    private void compare(JsonNode valid, JsonNode base, Damage damage) throws IOException, InterruptedException {
        String kind = valid.path("kind").asString();
        boolean isComponent = kind.equals("Component");
        String group = isComponent ? "Components" : kind.equals("Configuration") ? "Akri brokers" : "plain objects";
        String name = kind + " " + valid.at("/metadata/name").asString();
        String refusal = (isComponent ? server.create(base, false) : "") + askServer(valid, base);
        if (!refusal.isEmpty()) {
            throw new IllegalArgumentException("the server refuses the undamaged " + name + ": " + refusal);
        }
        List<Damage.Case> cases = new ArrayList<>(List.of(new Damage.Case("undamaged", valid)));
        for (String part : kind.equals("Configuration") ? BROKER_SPECS : List.of(isComponent ? "/spec" : "")) {
            cases.addAll(damage.of(valid, part));
        }
        for (Damage.Case each : cases) {
            List<Finding> errors = askSetpoint(isComponent ? List.of(base, each.document()) : List.of(each.document()));
            String theirs = askServer(each.document(), base);
            if (isComponent
                    && theirs.isEmpty()
                    && errors.stream()
                            .anyMatch(error -> OWN_RULE.matcher(error.rule() + " " + error.pointer())
                                    .matches())) {
                setAside++;
                continue;
            }
            String ours = errors.isEmpty() ? "" : errors.get(0).toString();
            for (String tally : List.of("all", group)) {
                tallies.computeIfAbsent(tally, key -> new Tally()).count(theirs, ours);
            }
            if (theirs.isEmpty() != ours.isEmpty()) {
                differences.add(
                        String.join("\t", ours.isEmpty() ? "missed" : "false error", name, each.change(), theirs + ours)
                                .replace('\n', ' '));
            }
        }
    }

    private List<Finding> askSetpoint(List<JsonNode> documents) {
        List<Document> files = documents.stream()
                .map(document -> Document.of(document.toString(), "case.json"))
                .toList();
        return renderer.render(files).report().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    private String askServer(JsonNode document, JsonNode base) throws IOException, InterruptedException {
        JsonNode spec = document.path("spec");
        return switch (document.path("kind").asString()) {
            case "Component" -> server.patch(base, patchOf(spec));
            case "Configuration" ->
                create("v1", "Pod", spec.at("/brokerSpec/brokerPodSpec"))
                        + create("batch/v1", "Job", spec.at("/brokerSpec/brokerJobSpec"))
                        + create("v1", "Service", spec.path("instanceServiceSpec"));
            default -> server.create(document, true);
        };
    }

    private String create(String apiVersion, String kind, JsonNode spec) throws IOException, InterruptedException {
        if (spec.isMissingNode()) {
            return "";
        }
        ObjectNode object =
                JSON.createObjectNode().put("apiVersion", apiVersion).put("kind", kind);
        object.putObject("metadata").put("name", "broker");
        JsonNode filled = JSON.readTree(spec.toString().replace("\"{{PLACEHOLDER}}\":", "\"akri.sh/device\":"));
        filled.findValues("resources").stream()
                .filter(JsonNode::isObject)
                .forEach(resources -> resources.asObject().remove("claims"));
        return server.create(object.set("spec", filled), true);
    }

    private static JsonNode patchOf(JsonNode spec) {
        ObjectNode patch = JSON.createObjectNode();
        ObjectNode pod = patch.withObject("/spec/template/spec");
        spec.path("workloadSpec")
                .deepCopy()
                .forEachEntry((field, value) -> pod.set(POD_FIELDS.getOrDefault(field, field), value));
        if (pod.has("podAnnotations")) {
            patch.withObject("/spec/template/metadata").set("annotations", pod.remove("podAnnotations"));
        }
        spec.path("managedContainerSpec").forEach(pod.withArrayProperty("containers")::add);
        if (spec.has("replicas")) {
            patch.withObject("/spec").set("replicas", spec.get("replicas"));
        }
        return patch;
    }

    /** The refusals of values are those that remain when unknown fields and wrong types are set aside. */
    private static final class Tally {
        private int cases;
        private int refused;
        private int found;
        private int refusedValues;
        private int foundValues;
        private int falseErrors;

        void count(String theirs, String ours) {
            boolean isValue = !theirs.matches("(?s).*(cannot unmarshal|unknown field|cannot be handled).*");
            cases++;
            if (theirs.isEmpty()) {
                falseErrors += ours.isEmpty() ? 0 : 1;
                return;
            }
            refused++;
            refusedValues += isValue ? 1 : 0;
            found += ours.isEmpty() ? 0 : 1;
            foundValues += isValue && !ours.isEmpty() ? 1 : 0;
        }

        @Override
        public String toString() {
            return "%7d%9d%7d%7.1f%%%16.1f%%%14d"
                    .formatted(
                            cases,
                            refused,
                            found,
                            100.0 * found / refused,
                            100.0 * foundValues / refusedValues,
                            falseErrors);
        }
    }
}
