package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.DocumentKind;

/** A Margo document that has been checked on its own. */
public record FleetDocument(DocumentKind kind, ParsedDocument document, Findings findings) {
    public Node root() {
        return document.root();
    }
}
