package dev.setpoint.generator.internal.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Something that becomes a Java file. The passes of the analysis fill it in; the writers only read it. */
public abstract sealed class Definition implements JavaType permits ClassDef, EnumDef, UnionDef {
    public static final JavaType SERIALIZABLE = new Foreign("java.io.Serializable", List.of());

    private final Declaration declaration;
    private String packageName = "";
    private String simpleName;
    private final Set<JavaType> interfaces = new LinkedHashSet<>();

    /**
     * Where a definition comes from.
     *
     * @param root the first schema in which it was met
     * @param name as the schema writes it, or for a type without a name, the place where it is used
     * @param wantedName the Java name, before clashes are settled
     * @param anonymous whether the Java name is the generator's choice, which it is therefore free to change
     * @param chosen whether the user has chosen the Java name, which may then be a qualified one
     */
    public record Declaration(
            Root root,
            SchemaOrigin origin,
            String name,
            String wantedName,
            boolean anonymous,
            boolean chosen,
            JsonNode schema) {

        public String simpleName() {
            return wantedName.substring(wantedName.lastIndexOf('.') + 1);
        }
    }

    Definition(Declaration declaration) {
        this.declaration = declaration;
        this.simpleName = declaration.simpleName();
    }

    public Declaration declaration() {
        return declaration;
    }

    public SchemaOrigin origin() {
        return declaration.origin();
    }

    public JsonNode schema() {
        return declaration.schema();
    }

    public String description() {
        return schema().path("description").asString("");
    }

    public boolean isDeprecated() {
        return schema().path("deprecated").asBoolean(false);
    }

    public String packageName() {
        return packageName;
    }

    public String simpleName() {
        return simpleName;
    }

    public String qualifiedName() {
        return packageName + "." + simpleName;
    }

    public void moveTo(String packageName) {
        this.packageName = packageName;
    }

    public void rename(String simpleName) {
        this.simpleName = simpleName;
    }

    /** Returns the interfaces that it has beyond the schema's own mixins. */
    public Set<JavaType> interfaces() {
        return interfaces;
    }

    public boolean isSerializable() {
        return interfaces.contains(SERIALIZABLE);
    }

    /** Whether it, or anything in it, is deprecated. */
    public abstract boolean hasDeprecations();

    /** Returns the definitions that its source names. */
    public abstract List<Definition> references();

    static Stream<Definition> definitionsIn(Stream<JavaType> types) {
        return types.map(JavaType::leaf)
                .flatMap(leaf -> leaf instanceof Foreign foreign
                        ? definitionsIn(foreign.arguments().stream())
                        : Stream.of(leaf).filter(Definition.class::isInstance).map(Definition.class::cast));
    }
}
