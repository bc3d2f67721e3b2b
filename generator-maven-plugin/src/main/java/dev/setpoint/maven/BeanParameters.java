package dev.setpoint.maven;

import dev.setpoint.beans.Beans;
import dev.setpoint.generator.Style;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.jspecify.annotations.Nullable;

/** Translates the parameters for beans. It is a class of its own so that other builds never load jsonschema2pojo. */
final class BeanParameters {
    private BeanParameters() {}

    static Style style(
            @Nullable String annotations,
            boolean validation,
            @Nullable PlexusConfiguration settings,
            ClassLoader classes) {
        Beans.Builder beans = Beans.builder().classLoader(classes).beanValidation(validation);
        if (annotations != null) {
            beans.setting("annotationStyle", annotations);
        }
        for (PlexusConfiguration setting : settings == null ? new PlexusConfiguration[0] : settings.getChildren()) {
            beans.setting(setting.getName(), textOf(setting));
        }
        return beans.build();
    }

    /** Maven writes a list as elements of any name, and a map as elements named by their keys. */
    private static String textOf(PlexusConfiguration setting) {
        boolean isMap = setting.getName().endsWith("Mapping");
        return setting.getChildCount() == 0
                ? setting.getValue("")
                : Arrays.stream(setting.getChildren())
                        .map(item -> (isMap ? item.getName() + "=" : "") + item.getValue(""))
                        .collect(Collectors.joining(","));
    }
}
