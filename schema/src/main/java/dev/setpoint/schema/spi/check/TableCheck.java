package dev.setpoint.schema.spi.check;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Checks one table as a list of instances, a row each. */
final class TableCheck {
    /** How far down a header is sought that has something other than a title above it. */
    private static final int DEEPEST_HEADER = 20;

    private final Prepared schema;
    private final SchemaModel model;
    private final String root;
    private final Findings findings;
    private final JsonNode rowSchema;
    private final boolean rootIsTheList;
    private final InstanceClasses classes;
    private final Map<String, List<String>> fieldsByLooseName;
    private final Map<String, String> fieldOfColumn = new HashMap<>();
    private final Map<List<Object>, CellTypes> types = new HashMap<>();

    TableCheck(Prepared schema, String root, Findings findings) {
        this.schema = schema;
        this.model = schema.model();
        this.root = root;
        this.findings = findings;
        JsonNode whole = model.unwrap(model.resolve(root));
        this.rootIsTheList = whole.path("type").asString("").equals("array");
        this.rowSchema = rootIsTheList ? whole.path("items") : model.resolve(root);
        this.classes = new InstanceClasses(model);
        this.fieldsByLooseName = model.fields(rowSchema).stream().collect(Collectors.groupingBy(TableCheck::loose));
    }

    /** Returns the rows as data: with the names of slots, with typed values, and without the empty cells. */
    Node check(Node table) {
        if (!findHeader(table)) {
            return Node.absent(table.source());
        }
        Node data = Derive.list(table.items().stream().map(this::typed).toList(), table);
        for (Violation violation : new TreeCheck(schema, root, data, !rootIsTheList, findings).violations()) {
            Problem problem =
                    violation.kind() == Violation.Kind.MISSING_FIELD ? atEmptyCell(violation) : violation.problem();
            // Any other repair would be written as YAML.
            findings.add(problem.fixedBy(
                    problem.repairs().stream().filter(Repair::swapsWords).toList()));
        }
        return data;
    }

    private boolean findHeader(Node table) {
        List<Node> header = table.get(0).members();
        Set<String> fields = model.fields(rowSchema);
        Set<String> taken = header.stream().map(Node::name).collect(Collectors.toCollection(HashSet::new));
        for (Node column : header) {
            List<String> alike = fieldsByLooseName.getOrDefault(loose(column.name()), List.of());
            fieldOfColumn.put(
                    column.name(), alike.size() == 1 && taken.add(alike.get(0)) ? alike.get(0) : column.name());
        }
        Optional<Node> lower = table.items().stream()
                .limit(DEEPEST_HEADER)
                .filter(this::namesFields)
                .findFirst();
        if (lower.isEmpty() || fieldOfColumn.values().stream().anyMatch(fields::contains)) {
            return true;
        }
        findings.error(
                CommonRules.TABLE_HEADER,
                header.get(0).key(),
                "this row names no slot; the header seems to be on line "
                        + lower.get().place().line(),
                "remove the rows above the header, or leave one cell in each");
        return false;
    }

    private boolean namesFields(Node row) {
        return row.members().stream().anyMatch(Node::hasValue)
                && row.members().stream()
                        .filter(Node::hasValue)
                        .allMatch(cell -> fieldsByLooseName.containsKey(loose(cell.text())));
    }

    private Node typed(Node row) {
        Node named = Derive.mapping(
                row.members().stream()
                        .filter(Node::hasValue)
                        .map(cell -> Derive.member(fieldOf(cell), cell, cell))
                        .toList(),
                row);
        // Two subclasses may give one slot different ranges.
        List<JsonNode> owners = classes.of(named, rowSchema);
        List<Optional<String>> names = owners.stream().map(model::nameOf).toList();
        return Derive.map(
                named,
                cell -> types.computeIfAbsent(List.of(names, cell.name()), first -> typesOf(cell.name(), owners))
                        .typed(cell));
    }

    private CellTypes typesOf(String field, List<JsonNode> owners) {
        Stream<JsonNode> objects =
                owners.isEmpty() ? model.forms(rowSchema).stream().map(SchemaModel.Form::schema) : owners.stream();
        return new CellTypes(
                model,
                objects.map(object -> object.path("properties").has(field)
                                ? object.path("properties").path(field)
                                : object.path("additionalProperties"))
                        .toList());
    }

    /** A column that every row needs and the table lacks is one mistake, in the header. */
    private Problem atEmptyCell(Violation missing) {
        Node row = missing.node().origin();
        Problem problem = missing.problem();
        Optional<Node> cell = row.members().stream()
                .filter(each -> missing.fields().contains(fieldOf(each)))
                .findFirst();
        if (cell.isPresent()) {
            return problem.at(cell.get());
        }
        List<JsonNode> owners = classes.of(missing.node(), rowSchema);
        boolean always = (owners.isEmpty() ? model.parts(rowSchema) : owners)
                .stream()
                        .flatMap(part -> part.path("required").valueStream())
                        .anyMatch(name -> name.asString("").equals(missing.field()));
        return always && !row.members().isEmpty()
                ? problem.at(row.members().get(0).key().place().marking(row.parent()))
                        .worded("the table lacks the required column " + Words.quote(missing.field()), problem.hint())
                : problem;
    }

    private String fieldOf(Node cell) {
        return fieldOfColumn.getOrDefault(cell.name(), cell.name());
    }

    /** People head a column {@code Serial Number} for the slot {@code serial_number}. */
    private static String loose(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }
}
