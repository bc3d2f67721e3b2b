package dev.setpoint.maven;

import dev.setpoint.schema.spi.read.JacksonAnnotations;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Optional;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Finds a schema in the project's dependencies, and failing that, in the plugin's. */
final class DependencyResources extends URLClassLoader {
    DependencyResources(MavenProject project) throws IOException {
        super(new URL[0], DependencyResources.class.getClassLoader());
        for (Artifact dependency : project.getArtifacts()) {
            File file = dependency.getFile();
            if (file != null) {
                addURL(file.toURI().toURL());
            }
        }
    }

    /** Returns what will keep the project's validators from binding, as far as its own dependencies tell. */
    Optional<String> faultOfJackson() throws IOException {
        try (URLClassLoader own = new URLClassLoader(getURLs(), null)) {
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
