package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One page with a matrix of devices by applications. A user's text enters it only as JSON, which the script shows as text,
 * and its policy lets nothing else run or load.
 */
final class FleetPage {
    /** How a state is shown. Its word and symbol tell it from the others without its colour. */
    record Look(Object state, String symbol, String colour, String meaning) {}

    private final String title;
    private final ObjectNode data = JsonNodeFactory.instance.objectNode();
    private final ArrayNode items;

    /** Takes the states with the most urgent first. */
    FleetPage(String title, String noun, List<Look> looks) {
        this.title = title;
        ArrayNode states = data.put("noun", noun).putArray("states");
        looks.forEach(look -> states.addObject()
                .put("name", look.state.toString())
                .put("symbol", look.symbol)
                .put("colour", look.colour)
                .put("meaning", look.meaning));
        items = data.putArray("items");
    }

    Item add(Optional<String> device, String application, String version, int state) {
        return new Item(items.addObject()
                .put("device", Printable.of(device.orElse("(no device)")))
                .put("application", Printable.of(application))
                .put("version", Printable.of(version))
                .put("state", state));
    }

    void print(Screen out) {
        String style = ShippedText.text("page/fleet.css");
        String script = ShippedText.text("page/fleet.js");
        out.print(ShippedText.text("page/fleet.html")
                .formatted(
                        title,
                        hashOf(style),
                        hashOf(script),
                        style,
                        JsonWriter.compact(data).replace("<", "\\u003c"),
                        script));
    }

    private static String hashOf(String text) {
        String hex = Digests.of(text.getBytes(StandardCharsets.UTF_8)).substring("sha256:".length());
        return "sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(hex));
    }

    /** What the page shows of one deployment or change once its cell is chosen. */
    record Item(ObjectNode node) {
        Item fact(String label, Optional<?> value) {
            value.ifPresent(known -> node.withObjectProperty("facts").put(label, Printable.of(known.toString())));
            return this;
        }

        void text(String text) {
            node.put("text", text.lines().map(Printable::of).collect(Collectors.joining("\n")));
        }
    }
}
