package dev.setpoint.beans.internal.code;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.sun.codemodel.JClassContainer;
import com.sun.codemodel.JDefinedClass;
import com.sun.codemodel.JDocComment;
import com.sun.codemodel.JDocCommentable;
import com.sun.codemodel.JFieldVar;
import com.sun.codemodel.JPackage;
import com.sun.codemodel.JType;
import dev.setpoint.schema.spi.report.Words;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;
import org.jsonschema2pojo.Annotator;
import org.jsonschema2pojo.GenerationConfig;
import org.jsonschema2pojo.NoopRuleLogger;
import org.jsonschema2pojo.Schema;
import org.jsonschema2pojo.SchemaStore;
import org.jsonschema2pojo.rules.EnumRule;
import org.jsonschema2pojo.rules.Rule;
import org.jsonschema2pojo.rules.RuleFactory;
import org.jsonschema2pojo.util.NameHelper;

/** jsonschema2pojo's rules, with ours in the places where it would fetch, fail or write what does not compile. */
final class BeanRules extends RuleFactory {
    /** The stock rules want every schema to have an address. Nothing is ever looked up by it. */
    static final URI ADDRESS = URI.create("urn:setpoint:bean");

    /** The rules that stand alone, and so can come from a user's own factory. */
    private static final Set<String> CUSTOMISABLE =
            Set.of("getFormatRule", "getTitleRule", "getDescriptionRule", "getCommentRule");

    private final BeanTypes types;
    private final BeanGetters getters;
    private final RuleFactory custom;

    BeanRules(GenerationConfig config, Annotator annotator, BeanTypes types, BeanGetters getters) {
        super(config, annotator, new PlannedSchemas(types));
        this.types = types;
        this.getters = getters;
        setLogger(new NoopRuleLogger());
        custom = create(config.getCustomRuleFactory());
        custom.setGenerationConfig(config);
        custom.setAnnotator(annotator);
        custom.setSchemaStore(getSchemaStore());
    }

    /** Throws {@link IllegalArgumentException} for a factory that replaces a rule which the beans depend on. */
    static RuleFactory create(Class<? extends RuleFactory> factory) {
        for (Class<?> type = factory; type != RuleFactory.class; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().matches("get\\w+(Rule|Helper)") && !CUSTOMISABLE.contains(method.getName())) {
                    throw new IllegalArgumentException(Words.quote(factory.getName()) + " overrides "
                            + Words.quote(method.getName()) + "; a custom rule factory may override only "
                            + Words.allOf(CUSTOMISABLE.stream().sorted().toList()));
                }
            }
        }
        try {
            return factory.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    Words.quote(factory.getName()) + " needs a public constructor without parameters", e);
        }
    }

    @Override
    public Rule<JClassContainer, JType> getSchemaRule() {
        return (name, schema, parent, container, context) -> types.typeOf(schema, container.getPackage());
    }

    @Override
    public Rule<JDefinedClass, JDefinedClass> getPropertyRule() {
        Rule<JDefinedClass, JDefinedClass> stock = super.getPropertyRule();
        return (key, schema, parent, type, context) -> {
            stock.apply(key, schema, parent, type, context);
            getters.complete(type, key, schema, this);
            return type;
        };
    }

    /** A class that its own parent refers to is written before the parent has all its fields, which its constructor takes. */
    @Override
    public Rule<JDefinedClass, JDefinedClass> getConstructorRule() {
        Rule<JDefinedClass, JDefinedClass> stock = super.getConstructorRule();
        return (name, schema, parent, type, context) -> {
            types.postpone(() -> stock.apply(name, schema, parent, type, context));
            return type;
        };
    }

    /** A field stays null until it is set. {@link BeanGetters} gives the defaults. */
    @Override
    public Rule<JFieldVar, JFieldVar> getDefaultRule() {
        return (name, value, parent, field, context) -> field;
    }

    Rule<JFieldVar, JFieldVar> stockDefaultRule() {
        return super.getDefaultRule();
    }

    @Override
    public Rule<JClassContainer, JType> getEnumRule() {
        return new EnumRule(this) {
            @Override
            protected String getEnumName(String name, JsonNode schema, JClassContainer container) {
                Collection<String> taken = new ArrayList<>();
                if (container instanceof JDefinedClass outer) {
                    taken.add(outer.name());
                    outer.classes().forEachRemaining(sibling -> taken.add(sibling.name()));
                }
                String free = name;
                while (taken.stream().anyMatch(free::equalsIgnoreCase)) {
                    free += "_";
                }
                return free;
            }

            /** The enum has a field of the first name, and Java reserves the second. */
            @Override
            protected String getConstantName(String value, String chosen) {
                String name = super.getConstantName(value, chosen).replaceAll("\\P{javaJavaIdentifierPart}", "_");
                return List.of("CONSTANTS", "_").contains(name) || !SourceVersion.isName(name)
                        ? "_" + name + "_"
                        : name;
            }
        };
    }

    @Override
    public NameHelper getNameHelper() {
        return new NameHelper(getGenerationConfig()) {
            @Override
            public String getUniqueClassName(String plannedName, JsonNode schema, JPackage home) {
                return plannedName;
            }
        };
    }

    @Override
    public Rule<JType, JType> getFormatRule() {
        return custom.getFormatRule();
    }

    @Override
    public Rule<JDocCommentable, JDocComment> getTitleRule() {
        return asText(custom.getTitleRule());
    }

    @Override
    public Rule<JDocCommentable, JDocComment> getDescriptionRule() {
        return asText(custom.getDescriptionRule());
    }

    @Override
    public Rule<JDocCommentable, JDocComment> getCommentRule() {
        return asText(custom.getCommentRule());
    }

    /** The stock rule repeats the JSON key in a comment, where a backslash or a tag would be read as Java. */
    @Override
    public Rule<JDocCommentable, JDocComment> getJavaNameRule() {
        Rule<JDocCommentable, JDocComment> stock = super.getJavaNameRule();
        return (key, name, parent, target, context) -> stock.apply(escape(key), name, parent, target, context);
    }

    private static Rule<JDocCommentable, JDocComment> asText(Rule<JDocCommentable, JDocComment> rule) {
        return (name, text, parent, target, context) ->
                rule.apply(name, TextNode.valueOf(escape(text.asText())), parent, target, context);
    }

    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (char c : text.replace("\r", "").toCharArray()) {
            escaped.append(
                    "\\<>&@*".indexOf(c) >= 0 || (c < ' ' && c != '\n') ? "&#" + (int) c + ";" : String.valueOf(c));
        }
        return escaped.toString();
    }

    /** Finds schemas in the plan alone. The stock store would open any address that a reference names. */
    private static final class PlannedSchemas extends SchemaStore {
        private final BeanTypes types;

        PlannedSchemas(BeanTypes types) {
            this.types = types;
        }

        @Override
        public Schema create(Schema parent, String path, String delimiters) {
            return new Schema(ADDRESS, types.contentOf(parent.getContent().at(path.substring(1))), parent);
        }

        @Override
        public synchronized Schema create(URI address, String delimiters) {
            throw new IllegalStateException("nothing is fetched, so " + address + " is not");
        }
    }
}
