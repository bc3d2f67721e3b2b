package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Checks that each reference in a set of LinkML documents names an object of its range in the set. Not thread-safe. */
public final class ReferenceCheck {
    private static final RuleId UNKNOWN = RuleId.of("reference.unknown");
    private static final RuleId WRONG_CLASS = RuleId.of("reference.wrong-class");

    private final SchemaModel model;
    private final InstanceClasses classes;
    private final Identifiers identifiers;
    private final List<Reference> references = new ArrayList<>();
    private final IdentityHashMap<JsonNode, List<JsonNode>> ranges = new IdentityHashMap<>();

    /** The text in places that the schema does not describe, such as under a misspelt key. It may hold the object that is meant. */
    private final Set<String> unplaced = new HashSet<>();

    private record Reference(Node id, List<JsonNode> ranges, Findings findings) {}

    public ReferenceCheck(SchemaModel model) {
        this.model = model;
        this.classes = new InstanceClasses(model);
        this.identifiers = new Identifiers(classes);
    }

    /** Notes the objects and references of a document, with the findings that its faults are to join. */
    public void add(CheckedTree document, Findings findings) {
        Node data = document.data();
        for (Node object : data.isList() ? data.items() : List.of(data)) {
            visit(object, List.of(model.resolve(document.root())), false, findings);
        }
    }

    /** Reports the references that lead nowhere, once all documents have been added. */
    public void finish(Unparsed unparsed) {
        for (Reference reference : references) {
            String id = reference.id.text();
            List<Identifiers.Instance> named = identifiers.named(id);
            boolean met = named.stream()
                    .anyMatch(
                            instance -> reference.ranges.stream().anyMatch(range -> identifiers.isA(instance, range)));
            if (!met
                    && !reference.findings.hasErrorAt(reference.id)
                    && !unplaced.contains(id)
                    && !unparsed.mayHold(id)) {
                report(reference, named);
            }
        }
    }

    /** Takes each schema that the value may have: one for each class that its owner may be an instance of. */
    private void visit(Node value, List<JsonNode> schemas, boolean isDictEntry, Findings findings) {
        if (schemas.isEmpty()) {
            markUnplaced(value, findings);
            return;
        }
        List<JsonNode> owners = value.isMapping() || isDictEntry
                ? distinct(schemas.stream().flatMap(schema -> classes.of(value, schema).stream()))
                : List.of();
        identify(value, owners, isDictEntry, findings);
        if (value.isScalar()) {
            refer(value, schemas, findings);
        } else if (value.isList()) {
            List<JsonNode> items = within(schemas, "items");
            value.items().forEach(item -> visit(item, items, false, findings));
        } else if (!owners.isEmpty()) {
            value.members().forEach(member -> visit(member, slots(owners, member.name()), false, findings));
        } else {
            List<JsonNode> entries = within(schemas, "additionalProperties");
            boolean isDict = !within(schemas, "x-linkml-dict").isEmpty();
            value.members().forEach(entry -> visit(entry, entries, isDict, findings));
        }
    }

    private void identify(Node object, List<JsonNode> owners, boolean isDictEntry, Findings findings) {
        Map<String, List<JsonNode>> bySlot = owners.stream().collect(Collectors.groupingBy(SchemaModel::identifierOf));
        bySlot.remove("");
        bySlot.forEach((slot, identified) -> {
            Node id = isDictEntry && !object.has(slot) ? object.key() : object.get(slot);
            if (id.isScalar()) {
                identifiers.add(new Identifiers.Instance(id, identified));
            }
            if (id.isKey()) {
                refer(id, slots(identified, slot), findings);
            }
        });
    }

    private void refer(Node value, List<JsonNode> schemas, Findings findings) {
        List<JsonNode> wanted = rangesOfAny(schemas);
        if (!wanted.isEmpty()) {
            references.add(new Reference(value, wanted, findings));
        }
    }

    /** Returns the classes that a scalar refers to; none if one of the schemas takes it as a plain value. */
    private List<JsonNode> rangesOfAny(List<JsonNode> schemas) {
        List<JsonNode> all = new ArrayList<>();
        for (JsonNode schema : schemas) {
            // Until it is known, a union that leads back to itself counts as plain.
            if (ranges.putIfAbsent(schema, List.of()) == null) {
                ranges.put(schema, rangesOf(schema));
            }
            List<JsonNode> some = ranges.getOrDefault(schema, List.of());
            if (some.isEmpty()) {
                return List.of();
            }
            all.addAll(some);
        }
        return distinct(all.stream());
    }

    private List<JsonNode> rangesOf(JsonNode schema) {
        List<JsonNode> declared = new ArrayList<>();
        for (JsonNode part : model.parts(schema)) {
            List<JsonNode> alternatives = rangesOfAny(SchemaModel.branches(part).stream()
                    .filter(branch -> forms(List.of(branch))
                            .anyMatch(form -> form.has("x-linkml-type")
                                    || form.has("x-linkml-enum")
                                    || form.has("x-linkml-reference")))
                    .toList());
            // A slot's `range` and its `any_of` both apply, and the alternatives narrow the range.
            if (!alternatives.isEmpty()) {
                return alternatives;
            }
            part.path("x-linkml-reference")
                    .stringValueOpt()
                    .map(model::definition)
                    .ifPresent(declared::add);
        }
        return classes.mostSpecific(declared);
    }

    private void report(Reference reference, List<Identifiers.Instance> named) {
        Findings findings = reference.findings;
        String wanted = Words.anyOf(
                reference.ranges.stream().map(ReferenceCheck::nameOf).toList());
        List<String> near = reference.ranges.stream()
                .flatMap(range -> identifiers.near(reference.id.text(), range).stream())
                .toList();
        String hint = Spelling.closest(reference.id.text(), near)
                .map(id -> "the closest identifier is "
                        + findings.quote(identifiers.named(id).get(0).id()))
                .orElse(
                        near.isEmpty()
                                ? "there is no " + wanted + " at all; add the file that defines it to the paths"
                                : "correct it, or add the file that defines it to the paths");
        if (named.isEmpty()) {
            findings.add(Problem.error(
                            UNKNOWN,
                            reference.id,
                            "no " + wanted + " has the identifier " + findings.quote(reference.id),
                            hint)
                    .respeltAs(near)
                    .onRequest());
        } else {
            Identifiers.Instance found = named.get(0);
            findings.error(
                    WRONG_CLASS,
                    reference.id,
                    findings.quote(reference.id) + " must name an instance of " + wanted + ", but names the "
                            + Words.quote(nameOf(found.classes().get(0))) + " at "
                            + found.id().source().name() + ":"
                            + found.id().place().line(),
                    hint);
        }
    }

    /** Only a fault makes text doubtful. In a slot that takes anything, it is just text. */
    private void markUnplaced(Node value, Findings findings) {
        if (findings.hasErrors()) {
            unplaced.add(value.text());
            unplaced.add(value.name());
            value.children().forEach(child -> markUnplaced(child, findings));
        }
    }

    private List<JsonNode> within(List<JsonNode> schemas, String keyword) {
        return distinct(forms(schemas).map(form -> form.path(keyword)).filter(JsonNode::isObject));
    }

    private Stream<JsonNode> forms(List<JsonNode> schemas) {
        return schemas.stream().flatMap(schema -> model.forms(schema).stream()).map(SchemaModel.Form::schema);
    }

    private static List<JsonNode> slots(List<JsonNode> owners, String name) {
        return owners.stream()
                .map(owner -> owner.path("properties").has(name)
                        ? owner.path("properties").path(name)
                        : owner.path("additionalProperties"))
                .filter(JsonNode::isObject)
                .toList();
    }

    private static String nameOf(JsonNode definition) {
        return SchemaModel.facts(definition).path("name").asString("");
    }

    private static List<JsonNode> distinct(Stream<JsonNode> schemas) {
        return schemas.filter(SchemaModel.newNodeSet()::add).toList();
    }
}
