package dev.setpoint.validator.spi.format;

import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;

/**
 * One recognised document, and the findings gathered about it so far.
 *
 * @param named false if it was only met in a folder
 * @param inSet whether {@link Format#checkTogether} will see it, so that a rule may wait for the other documents
 */
public record Subject(Format format, ParsedDocument document, boolean named, boolean inSet, Findings findings) {
    public Node root() {
        return document.root();
    }
}
