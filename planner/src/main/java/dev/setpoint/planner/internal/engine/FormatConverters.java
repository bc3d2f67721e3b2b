package dev.setpoint.planner.internal.engine;

import dev.setpoint.planner.internal.akri.AkriConverter;
import dev.setpoint.planner.internal.ankaios.AnkaiosConverter;
import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.planner.internal.margo.MargoConverter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in converters. */
public final class FormatConverters {
    private FormatConverters() {}

    /** No two have a target of the same name. */
    public static List<FormatConverter> all(@Nullable String deviceId) {
        List<FormatConverter> converters = new ArrayList<>();
        converters.add(new MargoConverter(deviceId));
        converters.add(new AnkaiosConverter());
        converters.add(new AkriConverter());
        return converters;
    }
}
