package dev.setpoint.gradle;

import java.lang.reflect.Method;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.ConfigurationContainer;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Adds {@code setpointGenerate}, on which compilation depends, and {@code setpointValidate}, on which {@code check} does. */
public final class SetpointPlugin implements Plugin<Project> {
    /** For Gradle. */
    public SetpointPlugin() {}

    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(LifecycleBasePlugin.class);
        SetpointExtension options = project.getExtensions().create("setpoint", SetpointExtension.class);
        DirectoryProperty build = project.getLayout().getBuildDirectory();
        options.getSourceDirectory()
                .convention(project.getLayout().getProjectDirectory().dir("src/main/linkml"));
        options.getOutputDirectory().convention(build.dir("generated/sources/setpoint"));
        options.getResourceDirectory().convention(build.dir("generated/resources/setpoint"));
        options.getDocsDirectory().convention(build.dir("generated/docs/setpoint"));
        project.getTasks()
                .withType(GenerateTask.class)
                .configureEach(task -> follow(GenerateOptions.class, options, task));
        project.getTasks()
                .withType(ValidateTask.class)
                .configureEach(task -> follow(ValidateOptions.class, options, task));

        TaskProvider<GenerateTask> generate = project.getTasks().register("setpointGenerate", GenerateTask.class);
        TaskProvider<ValidateTask> validate = project.getTasks().register("setpointValidate", ValidateTask.class);
        project.getTasks().named(LifecycleBasePlugin.CHECK_TASK_NAME).configure(check -> check.dependsOn(validate));

        project.getPlugins().withType(JavaPlugin.class, java -> {
            SourceSet main = project.getExtensions()
                    .getByType(SourceSetContainer.class)
                    .getByName(SourceSet.MAIN_SOURCE_SET_NAME);
            main.getJava().srcDir(generate.flatMap(GenerateTask::getOutputDirectory));
            main.getResources().srcDir(generate.flatMap(GenerateTask::getResourceDirectory));
            // Only the run-time class path has the resources of another project, where its schemas are.
            ConfigurationContainer paths = project.getConfigurations();
            project.getTasks().withType(GenerateTask.class).configureEach(task -> {
                task.getClasspath()
                        .from(
                                paths.named(JavaPlugin.COMPILE_CLASSPATH_CONFIGURATION_NAME),
                                paths.named(JavaPlugin.RUNTIME_CLASSPATH_CONFIGURATION_NAME));
                task.getSourceRoots()
                        .convention(project.provider(() -> main.getJava().getSrcDirs()));
            });
            project.getTasks()
                    .withType(ValidateTask.class)
                    .configureEach(task -> task.getClasspath()
                            .from(paths.named(JavaPlugin.TEST_RUNTIME_CLASSPATH_CONFIGURATION_NAME)));
        });
    }

    /** Makes each option of a task follow that of the extension, unless the task sets its own. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // Both sides come from one getter, so their types agree.
    private static <T> void follow(Class<T> options, T extension, T task) {
        try {
            for (Method getter : options.getMethods()) {
                Object value = getter.invoke(extension);
                Object option = getter.invoke(task);
                if (option instanceof Property single) {
                    single.convention((Provider) value);
                } else if (option instanceof ListProperty list) {
                    list.convention((Provider) value);
                } else if (option instanceof MapProperty map) {
                    map.convention((Provider) value);
                } else {
                    ((ConfigurableFileCollection) option).from(value);
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("an option has no getter", e);
        }
    }
}
