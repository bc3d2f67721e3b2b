package dev.setpoint.generator.spi.build;

import dev.setpoint.schema.spi.read.JacksonAnnotations;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a schema in the project's dependencies, and failing that, in the plugin's. */
final class DependencyLoader extends URLClassLoader {
    DependencyLoader(Collection<File> dependencies, @Nullable ClassLoader parent) throws IOException {
        super(new URL[0], parent);
        for (File dependency : dependencies) {
            addURL(dependency.toURI().toURL());
        }
    }

    /** Returns what will keep the project's validators from binding, as far as its own dependencies tell. */
    static Optional<String> faultOfJackson(Collection<File> dependencies) throws IOException {
        try (URLClassLoader own = new DependencyLoader(dependencies, null)) {
            boolean present = own.findResource("com/fasterxml/jackson/annotation/JsonProperty.class") != null;
            return JacksonAnnotations.faultIn(own).filter(unused -> present);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }
}
