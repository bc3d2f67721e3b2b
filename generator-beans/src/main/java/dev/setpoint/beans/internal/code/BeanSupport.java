package dev.setpoint.beans.internal.code;

import com.sun.codemodel.JClass;
import com.sun.codemodel.JDefinedClass;
import dev.setpoint.beans.internal.plan.Bean;
import dev.setpoint.schema.spi.report.SecretFilterSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The small classes that beans share. Each is written into the packages that use it. */
final class BeanSupport {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, String> sources = new TreeMap<>();

    BeanSupport(List<Bean> beans) {
        beans.forEach(bean -> taken.add(bean.qualifiedName()));
    }

    JClass use(String template, JDefinedClass user) {
        return user.owner().directClass(use(template, user._package().name()));
    }

    /** Returns the name that a template's class has in a package. */
    String use(String template, String packageName) {
        String name = template;
        while (taken.contains(packageName + "." + name)) {
            name += "_";
        }
        String chosen = name;
        sources.computeIfAbsent(
                (packageName + "." + name).replace('.', '/') + ".java",
                path -> "package " + packageName + ";\n\n" + read(template).replace(template, chosen));
        return name;
    }

    Map<String, String> sources() {
        return sources;
    }

    private static String read(String template) {
        try (InputStream in = BeanSupport.class.getResourceAsStream(template + ".java.txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8)
                    .replace("SECRET_FILTER\n", SecretFilterSource.declaration());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
