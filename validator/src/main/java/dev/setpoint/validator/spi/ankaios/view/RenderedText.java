package dev.setpoint.validator.spi.ankaios.view;

import dev.setpoint.schema.spi.tree.Node;

/**
 * What a templated field comes to.
 *
 * @param field where its template is written
 * @param secret whether a plan must not show it
 */
public record RenderedText(Node field, String text, boolean secret) {

    /** Returns the field's pointer, and none of the text. */
    @Override
    public String toString() {
        return field.pointer();
    }
}
