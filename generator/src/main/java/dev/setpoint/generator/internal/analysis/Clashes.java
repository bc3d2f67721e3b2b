package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Reports what is sound as a schema but cannot become Java, at the definitions concerned. */
final class Clashes {
    private static final RuleId NAME_CLASH = RuleId.of("java.name-clash");
    private static final RuleId FILE_CLASH = RuleId.of("java.file-clash");
    private static final RuleId CLASS_DIFFERS = RuleId.of("java.class-differs");
    private static final RuleId DESIGNATOR_CLASH = RuleId.of("java.designator-clash");
    private static final RuleId UNUSED_MAPPING = RuleId.of("java.unused-package");

    private static final RuleId UNUSED_RENAME = RuleId.of("java.unused-rename");
    private static final RuleId NAME_CONTESTED = RuleId.of("java.name-contested");
    private static final RuleId KEYWORD_IGNORED = RuleId.of("java.keyword-ignored");

    private final Findings findings;
    private final Set<Node> ignored = new HashSet<>();

    Clashes(Findings findings) {
        this.findings = findings;
    }

    void sameName(Definition first, Definition second) {
        findings.error(
                NAME_CLASH,
                locate(second),
                both(first, second) + " would both be the Java type " + Words.quote(second.qualifiedName()),
                "rename one of them, or give its schema a folder or a package of its own");
    }

    void sameFile(Definition first, Definition second) {
        findings.warning(
                FILE_CLASH,
                locate(second),
                both(first, second) + " differ only in case, so their Java files are one file on macOS and Windows",
                "rename one of them");
    }

    void sameDesignator(ClassDef first, ClassDef second, String value) {
        findings.error(
                DESIGNATOR_CLASH,
                locate(second),
                both(first, second) + " extend one class and are both designated by " + Words.quote(value),
                "give each schema a base class of its own, or generate the schemas apart");
    }

    void differs(ClassDef type, SchemaOrigin importer) {
        findings.error(
                CLASS_DIFFERS,
                locate(type),
                Words.quote(type.declaration().name()) + " has other slots or ranges in " + Words.quote(importer.name())
                        + " than in the other schemas that import it, so one Java class cannot serve them all",
                "give the importing schemas the same `default_range`, and use a subclass in place of `apply_to`");
    }

    void noRoot(Root root) {
        findings.error(
                CommonRules.SCHEMA_NO_ROOT,
                startOf(root),
                "a validator needs to know which class a document is an instance of",
                "mark one class with `tree_root: true`, or name it as the root class");
    }

    void unusedMapping(String schema, List<Definition> known) {
        List<String> names =
                known.stream().map(type -> type.origin().name()).distinct().toList();
        findings.warning(
                UNUSED_MAPPING,
                startOf(known.get(0).declaration().root()),
                "a package is given for " + Words.quote(schema) + ", but no class comes from there",
                "the classes come from " + Words.allOf(names));
    }

    void unusedRename(Root root, String name, Collection<String> known) {
        findings.warning(
                UNUSED_RENAME,
                startOf(root),
                Words.quote(name) + " is to be renamed, but is the name of no type or field",
                Spelling.closest(name, known)
                        .map(closest -> "the closest name is " + Words.quote(closest))
                        .orElse("write the name of a generated type, or `Type.key` for a field"));
    }

    void contested(Definition type, String wanted) {
        findings.warning(
                NAME_CONTESTED,
                locate(type),
                "several types would be called " + Words.quote(wanted) + ", so this one is "
                        + Words.quote(type.simpleName()),
                "give it a `title` if it is a branch of a union, or a `javaType`, or rename it");
    }

    void needsEdition(Node keyword) {
        if (ignored.add(keyword)) {
            Node key = (keyword.name().equals("value") ? keyword.parent() : keyword).key();
            findings.warning(
                    KEYWORD_IGNORED,
                    key,
                    Words.quote(key.text()) + " is ignored in edition 1, here and wherever else the schema has it",
                    "generate in edition 2");
        }
    }

    void ignored(Node value, String fault, String hint) {
        if (ignored.add(value)) {
            findings.warning(KEYWORD_IGNORED, value, findings.quote(value) + " " + fault + ", and is ignored", hint);
        }
    }

    private static String both(Definition first, Definition second) {
        Place other = locate(first);
        return Words.quote(second.declaration().name()) + " and "
                + Words.quote(first.declaration().name()) + " ("
                + other.source().name() + ":" + other.line() + ")";
    }

    private static Place locate(Definition definition) {
        return locate(definition.declaration().root(), definition.schema());
    }

    private static Place locate(Root root, JsonNode schema) {
        SchemaModel model = root.model();
        return model.provenanceOf(schema)
                .or(() -> model.provenanceOf(model.json()))
                .orElseThrow()
                .place();
    }

    private static Place startOf(Root root) {
        return locate(root, root.model().json());
    }
}
