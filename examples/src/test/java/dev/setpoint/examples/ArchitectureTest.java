package dev.setpoint.examples;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the boundaries that docs/architecture.md describes. */
class ArchitectureTest {
    private static final String PROJECT = "dev.setpoint.";

    /** Their static factories hand out implementations, which in turn implement them or use their package. */
    private static final Set<String> FRONT_DOORS =
            Set.of("schema.Document", "schema.Schema", "schema.SchemaLoader", "schema.Checker");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location ->
                    !location.matches(Pattern.compile(".*/dev/setpoint/(model|examples|validator/spi/names)/.*")))
            .importPackages("dev.setpoint");

    @Test
    void noModuleUsesAnothersInternals() {
        assertThat(dependencies()
                        .filter(use -> use.getTargetClass().getPackageName().matches(".*\\.internal(\\..*)?"))
                        .filter(use -> !module(use.getOriginClass()).equals(module(use.getTargetClass())))
                        .map(use -> use.getOriginClass().getName() + " -> "
                                + use.getTargetClass().getName())
                        .distinct())
                .isEmpty();
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching(PROJECT + "(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(describe("a front door", type -> FRONT_DOORS.contains(outermost(type))), alwaysTrue())
                .check(CLASSES);
    }

    @Test
    void thePlannerMeetsTheFormatsThroughFewTypes() {
        assertThat(dependencies()
                        .filter(use -> module(use.getOriginClass()).equals("planner"))
                        .map(use -> outermost(use.getTargetClass()))
                        .filter(name ->
                                name.matches("validator\\.spi\\.(margo|ankaios|akri|component|kubernetes)\\..*"))
                        .distinct())
                .hasSizeBetween(1, 35);
    }

    @Test
    void hardlyAClassNameOccursTwice() {
        Map<String, Long> counts = CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().matches("package-info|.*Validator"))
                .collect(groupingBy(JavaClass::getSimpleName, counting()));

        assertThat(counts.keySet()).filteredOn(name -> counts.get(name) > 1).hasSizeLessThan(3);
    }

    private static Stream<Dependency> dependencies() {
        return CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getName().startsWith(PROJECT));
    }

    private static String module(JavaClass type) {
        return type.getName().split("\\.")[2];
    }

    private static String outermost(JavaClass type) {
        return type.getName().replace(PROJECT, "").replaceFirst("\\$.*", "");
    }
}
