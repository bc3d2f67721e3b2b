package dev.setpoint.beans.internal.code;

import com.sun.codemodel.CodeWriter;
import com.sun.codemodel.JPackage;
import dev.setpoint.beans.internal.plan.Bean;
import dev.setpoint.beans.internal.plan.BeanPlan;
import dev.setpoint.beans.internal.plan.StockKeywords;
import dev.setpoint.generator.spi.style.SourceSchema;
import dev.setpoint.generator.spi.style.StyleWriter.Classes;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jsonschema2pojo.GenerationConfig;
import org.jsonschema2pojo.util.NameHelper;

/** Plans the beans of some schemas, has jsonschema2pojo write them, and returns their sources. */
public final class BeanWriter {
    private static final RuleId NOT_CHOSEN = RuleId.of("beans.subclass-not-chosen");
    private static final Classes NONE = new Classes(Map.of(), Map.of());

    /** The stock {@code equals} is one expression, and a much longer one overflows the compiler's stack. */
    private static final int MOST_PROPERTIES = 700;
    /** The JVM's limit on parameters, of which a {@code long} takes two. */
    private static final int MOST_PARAMETERS = 127;

    private final BeanSettings settings;
    private final Libraries libraries;
    private final Findings findings;
    private final BeanPlan plan;
    private final List<Bean> beans;

    private BeanWriter(BeanSettings settings, List<SourceSchema> schemas, boolean forValidators, Findings findings) {
        this.settings = settings;
        this.findings = findings;
        libraries = new Libraries(settings.config(), forValidators);
        plan = BeanPlan.of(schemas, settings.config(), libraries.keepsExtraKeys(), findings);
        beans = plan.beans().all();
    }

    public static Classes write(
            BeanSettings settings, List<SourceSchema> schemas, boolean forValidators, Findings findings) {
        BeanWriter writer = new BeanWriter(settings, schemas, forValidators, findings);
        writer.beans.forEach(writer::check);
        // jsonschema2pojo loads the types that a schema or a setting names through the thread's loader.
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(settings.classLoader());
        try {
            return findings.hasErrors() ? NONE : writer.write();
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    private void check(Bean bean) {
        GenerationConfig config = settings.config();
        int own = bean.schema.path("properties").size();
        int all = own
                + bean.ancestors()
                        .mapToInt(parent -> parent.properties().size())
                        .sum();
        if ((own > MOST_PROPERTIES && config.isIncludeHashcodeAndEquals())
                || (all > MOST_PARAMETERS && config.isIncludeConstructors())) {
            findings.error(
                    StockKeywords.INEXPRESSIBLE,
                    bean.place,
                    Words.quote(bean.name) + " has " + all
                            + " properties, which is too many for jsonschema2pojo's `equals` or constructor",
                    "set `includeHashcodeAndEquals` and `includeConstructors` to false, or generate immutable classes");
        }
        if (bean.choosesSubclass()
                && bean.parent == null
                && !libraries.hasGson()
                && !libraries.keepsExtraKeys()
                && config.isIncludeAdditionalProperties()) {
            findings.warning(
                    NOT_CHOSEN,
                    bean.place,
                    "this JSON library cannot choose a subclass of " + Words.quote(bean.name) + " by its "
                            + Words.quote(bean.designator),
                    "read such documents with Jackson, Gson or a generated validator");
        }
    }

    private Classes write() {
        BeanSupport support = new BeanSupport(beans);
        BeanGetters getters = new BeanGetters(support, new BeanConstraints(settings.config()));
        GenerationConfig config = settings.configForRules(secretFields());
        BeanTypes types = new BeanTypes(
                plan.beans(), libraries, self -> new BeanRules(config, libraries.annotator(support), self, getters));
        try {
            beans.forEach(types::typeOf);
            types.finish();
            beans.forEach(new BeanFamily(types, libraries)::complete);
        } catch (RuntimeException e) {
            Bean bean = types.underWay().orElseThrow(() -> e);
            findings.error(
                    StockKeywords.INEXPRESSIBLE,
                    bean.place,
                    "jsonschema2pojo cannot write " + Words.quote(bean.name) + ": "
                            + Printable.of(String.valueOf(e.getMessage())),
                    "check its `java…` keywords and the settings, or generate immutable classes");
            return NONE;
        }
        Map<SourceSchema, String> documents = new LinkedHashMap<>();
        plan.documents().forEach((schema, bean) -> documents.put(schema, bean.qualifiedName()));
        return new Classes(sourcesOf(types, support), documents);
    }

    private Set<String> secretFields() {
        NameHelper names = new NameHelper(settings.config());
        Set<String> fields = new HashSet<>();
        beans.forEach(bean -> bean.schema.path("properties").forEachEntry((key, property) -> {
            if (property.path(Bean.SECRET).asBoolean()) {
                fields.add(names.getPropertyName(key, property));
            }
        }));
        return fields;
    }

    private Map<String, String> sourcesOf(BeanTypes types, BeanSupport support) {
        Map<String, StringWriter> written = print(types);
        Map<String, String> sources = new TreeMap<>();
        Set<String> packages = new HashSet<>();
        for (Bean bean : beans) {
            String path = bean.qualifiedName().replace('.', '/') + ".java";
            if (bean.container == null && !bean.home.exists()) {
                String text = DiscreetText.of(
                        String.valueOf(written.get(path)).replace("\r\n", "\n").stripLeading(),
                        () -> support.use("SecretFilter", bean.packageName));
                // The code model cannot make a class abstract once jsonschema2pojo has declared it.
                String declared = bean.isAbstract ? text.replace("\npublic class ", "\npublic abstract class ") : text;
                sources.putIfAbsent(
                        path, signed(" from " + bean.home.schema().replaceAll("[\\\\\\p{Cntrl}]", "?"), declared));
                packages.add(path.substring(0, path.lastIndexOf('/')));
            }
        }
        support.sources().forEach((path, text) -> {
            if (packages.contains(path.substring(0, path.lastIndexOf('/')))) {
                sources.put(path, signed("", text));
            }
        });
        return sources;
    }

    /** Marks a file as ours, and keeps it to ASCII so that it compiles under any encoding. */
    private static String signed(String origin, String text) {
        StringBuilder ascii = new StringBuilder();
        ("// Written by setpoint" + origin + ", through jsonschema2pojo. Change the schema to change this file.\n"
                        + text)
                .chars()
                .forEach(
                        c -> ascii.append(c < 0x7F ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04x", c)));
        return ascii.toString();
    }

    private static Map<String, StringWriter> print(BeanTypes types) {
        Map<String, StringWriter> files = new HashMap<>();
        try {
            types.code.build(new CodeWriter() {
                @Override
                public Writer openSource(JPackage home, String name) {
                    return files.computeIfAbsent(
                            home.name().replace('.', '/') + "/" + name, path -> new StringWriter());
                }

                @Override
                public OutputStream openBinary(JPackage home, String name) {
                    return OutputStream.nullOutputStream();
                }

                @Override
                public void close() {}
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }
}
