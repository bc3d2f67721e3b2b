package dev.setpoint.validator.spi.engine;

import dev.setpoint.validator.internal.akri.AkriFormat;
import dev.setpoint.validator.internal.ankaios.AnkaiosFormat;
import dev.setpoint.validator.internal.component.ComponentFormat;
import dev.setpoint.validator.internal.kubernetes.KubernetesFormat;
import dev.setpoint.validator.internal.margo.MargoFormat;
import dev.setpoint.validator.internal.settings.SettingsFormat;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Options;
import java.util.List;

/** The built-in formats. */
final class Formats {
    private Formats() {}

    /** Where two match a document equally well, the earlier one gets it. */
    static List<Format> all(Options options) {
        return List.of(
                new SettingsFormat(),
                new MargoFormat(options),
                new AkriFormat(options),
                new ComponentFormat(),
                new AnkaiosFormat(options),
                new KubernetesFormat());
    }
}
