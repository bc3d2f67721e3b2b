package dev.setpoint.planner.margo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.DocumentReader;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.validator.spi.margo.view.Deployment;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Reads as much of a deployment as tells its id. A tree takes many times the memory of its text, so a large one is cut. */
final class DeploymentHead {
    private static final int LARGEST_READ_WHOLE = 1 << 20;
    private static final String SPEC = "spec";
    private static final String NAME = "deployment";

    private DeploymentHead() {}

    static List<ParsedDocument> read(Artifact deployment, Limits limits) {
        DocumentReader reader = new DocumentReader(limits);
        if (deployment.size() > LARGEST_READ_WHOLE) {
            List<ParsedDocument> head = ParsedDocument.partsOf(reader.read(withoutSpec(deployment), NAME));
            ParsedDocument first = head.get(0);
            if (first.problems().isEmpty() && new Deployment(first.root()).id().isScalar()) {
                return head;
            }
        }
        return ParsedDocument.partsOf(reader.read(deployment.bytes(), NAME));
    }

    private static byte[] withoutSpec(Artifact deployment) {
        try (InputStream json = deployment.open();
                InputStream yaml = deployment.open()) {
            try {
                return jsonWithoutSpec(json);
            } catch (JacksonException notJson) {
                return yamlWithoutSpec(yaml);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] jsonWithoutSpec(InputStream in) {
        JsonMapper mapper = JsonMapper.builder()
                .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
        ObjectNode head = mapper.createObjectNode();
        try (JsonParser parser = mapper.createParser(in)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                if (name.equals(SPEC)) {
                    parser.skipChildren();
                } else {
                    head.set(name, mapper.readTree(parser));
                }
            }
        }
        return mapper.writeValueAsBytes(head);
    }

    /** Leaves out the lines that are indented below {@code spec}, and those that are comments. */
    private static byte[] yamlWithoutSpec(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        byte[] buffer = new byte[8192];
        boolean inSpec = false;
        boolean atStart = true;
        boolean kept = true;
        int lineStart = 0;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            for (int i = 0; i < count; i++) {
                char c = (char) Byte.toUnsignedInt(buffer[i]);
                if (atStart) {
                    lineStart = head.length();
                    kept = c != '#' && !(inSpec && Character.isWhitespace(c));
                }
                atStart = c == '\n';
                if (kept) {
                    head.append(c);
                    inSpec = atStart ? head.substring(lineStart).startsWith(SPEC + ":") : inSpec;
                }
            }
        }
        return head.toString().getBytes(ISO_8859_1);
    }
}
