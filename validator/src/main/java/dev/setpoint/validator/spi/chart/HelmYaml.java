package dev.setpoint.validator.spi.chart;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.DocumentReader;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.archive.FileTree;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads a chart's YAML as leniently as Helm does, and by its rules, which are those of YAML 1.1. */
final class HelmYaml {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Pattern TRUE = Pattern.compile("[yY]|yes|Yes|YES|on|On|ON");
    private static final Pattern FALSE = Pattern.compile("[nN]|no|No|NO|off|Off|OFF");
    private static final Pattern OCTAL = Pattern.compile("0[0-7]{1,20}");
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d*+_[\\d_]*+");

    private HelmYaml() {}

    /** Returns the first document of a file, which is absent if the file is missing or holds only comments. */
    static Node read(FileTree files, String path) throws IOException {
        return documents(files, path).get(0);
    }

    static ObjectNode values(FileTree files, String path) throws IOException {
        ObjectNode values = JSON.objectNode();
        for (Node document : documents(files, path)) {
            if (toJson(document) instanceof ObjectNode mapping) {
                values.setAll(mapping);
            }
        }
        return values;
    }

    private static List<Node> documents(FileTree files, String path) throws IOException {
        Document document =
                new DocumentReader(Limits.DEFAULT).read(files.bytes(path).orElse(new byte[0]), path);
        List<ParsedDocument> parts = ParsedDocument.partsOf(document);
        boolean blank = files.text(path).lines().allMatch(line -> line.matches("\\uFEFF?(---)?\\s*+(#.*)?"));
        for (ParsedDocument part : parts) {
            if (!blank && !part.root().exists()) {
                Problem fault = part.problems().get(0);
                throw new IOException(
                        "line " + fault.place().line() + " of " + path + " is faulty: " + fault.message());
            }
        }
        return parts.stream().map(ParsedDocument::root).toList();
    }

    private static JsonNode toJson(Node node) {
        if (node.isMapping()) {
            ObjectNode mapping = JSON.objectNode();
            node.members().forEach(member -> mapping.set(member.name(), toJson(member)));
            return mapping;
        } else if (node.isList()) {
            return JSON.arrayNode()
                    .addAll(node.items().stream().map(HelmYaml::toJson).toList());
        } else if (node.style() == Node.Style.PLAIN) {
            boolean isTrue = TRUE.matcher(node.text()).matches();
            if (isTrue || FALSE.matcher(node.text()).matches()) {
                return JSON.booleanNode(isTrue);
            } else if (OCTAL.matcher(node.text()).matches()) {
                return JSON.numberNode(Long.parseLong(node.text(), 8));
            } else if (GROUPED.matcher(node.text()).matches()) {
                return JSON.numberNode(new BigInteger(node.text().replace("_", "")));
            }
        }
        return node.hasValue() ? Trees.toJson(node) : JSON.nullNode();
    }
}
