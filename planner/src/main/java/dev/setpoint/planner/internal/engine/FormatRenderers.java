package dev.setpoint.planner.internal.engine;

import dev.setpoint.planner.internal.akri.AkriRenderer;
import dev.setpoint.planner.internal.ankaios.AnkaiosRenderer;
import dev.setpoint.planner.internal.component.ComponentRenderer;
import dev.setpoint.planner.internal.margo.MargoRenderer;
import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.validator.spi.format.Options;
import java.util.ArrayList;
import java.util.List;

/** The built-in renderers. */
final class FormatRenderers {
    private FormatRenderers() {}

    /** The first that takes a document gets it. */
    static List<FormatRenderer> all(Options options) {
        List<FormatRenderer> renderers = new ArrayList<>();
        renderers.add(new MargoRenderer(options.credentials(), options.client()));
        renderers.add(new AnkaiosRenderer(options));
        renderers.add(new AkriRenderer());
        renderers.add(new ComponentRenderer());
        return renderers;
    }
}
