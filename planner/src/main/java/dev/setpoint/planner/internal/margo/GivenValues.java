package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values for an application's parameters from one kind of source: assignments, files of values, or a row of a table. */
public final class GivenValues {
    private static final String ASSIGNMENTS = "--set";

    private final DescribedApplication application;
    private final Settings settings;
    private final Findings findings;
    private final Map<String, Node> given = new LinkedHashMap<>();
    private final Set<String> misspelt = new HashSet<>();
    private boolean allWereRead = true;

    GivenValues(DescribedApplication application, Findings findings) {
        this.application = application;
        this.settings = application.settings();
        this.findings = findings;
    }

    /** Reads and checks the assignments and the files of values, and returns them in this order. */
    public static List<GivenValues> read(
            DescribedApplication application,
            Map<String, String> assignments,
            List<Document> files,
            Findings findings) {
        GivenValues filed = new GivenValues(application, findings);
        GivenValues assigned = new GivenValues(application, findings);
        files.forEach(filed::addAll);
        assignments.forEach(assigned::assign);
        filed.check(assigned.given.keySet());
        assigned.check(Set.of());
        return List.of(assigned, filed);
    }

    private void addAll(Document values) {
        Node root = ParsedDocument.onlyRoot(values, findings);
        allWereRead &= root.isMapping();
        if (root.exists() && !root.isMapping()) {
            findings.conceal(root);
            findings.error(
                    CommonRules.VALUE_TYPE,
                    root,
                    "the values are not a mapping",
                    "write one `name: value` for each parameter");
        }
        root.members().forEach(member -> add(member, member));
    }

    private void assign(String name, String text) {
        Source source = new Source(ASSIGNMENTS, name + "=" + text);
        int end = name.length() + 1 + text.length();
        Node key = Node.scalar(Node.Kind.STRING, Node.Style.QUOTED, name, source, 0, name.length());
        Node value = Node.scalar(Node.Kind.STRING, Node.Style.QUOTED, text, source, name.length() + 1, end);
        Node.mapping(List.of(value.under(key)), source, 0, end);
        add(value, typed(value, false));
    }

    /** Holds each value to its validation schemas, unless a value from another source takes its place. */
    void check(Set<String> overridden) {
        BiConsumer<String, Node> check = settings.valueCheck(application.limits(), findings);
        given.forEach((name, value) -> {
            if (overridden.contains(name)) {
                return;
            }
            if (value.isMapping() || !value.items().stream().allMatch(Node::isScalar)) {
                findings.error(
                        CommonRules.VALUE_TYPE,
                        value,
                        "the value of " + Words.quote(name) + " is neither a scalar nor a list of them",
                        "write text, a number, a boolean or a list of those");
            } else {
                check.accept(name, value);
            }
        });
    }

    @Nullable
    Node get(String name) {
        return given.get(name);
    }

    /** Whether a value may have been meant for the parameter, in something that has had its error. */
    boolean mayHaveMeant(String name) {
        return !allWereRead || misspelt.contains(name);
    }

    /** Takes the cell of a table, which is text whatever it holds, or the member of a YAML row. Null gives no value. */
    void addCell(Node cell, boolean bareText) {
        if (cell.hasValue()) {
            add(cell, bareText ? typed(cell, true) : cell);
        } else {
            checkName(cell.key());
        }
    }

    private void add(Node member, Node value) {
        boolean known = checkName(member.key());
        // A name that is misspelt no longer shows whether its value is a secret.
        if (!known || settings.looksSecret(member.name())) {
            findings.conceal(member);
        }
        if (known) {
            given.put(member.name(), value);
        }
    }

    /** Returns whether a key names a parameter, and reports it if not. */
    boolean checkName(Node key) {
        Description description = application.description();
        String name = key.text();
        if (description.parameterMap().has(name)) {
            return true;
        }
        List<String> names =
                description.parameters().stream().map(Parameter::name).toList();
        Spelling.closest(name, names).ifPresent(misspelt::add);
        findings.error(
                Parameter.UNKNOWN,
                key,
                Words.quote(name) + " is not a parameter of " + Words.quote(application.id()),
                Hints.choice(name, names, findings));
        return false;
    }

    /** Reads bare text as a list where the parameter takes one: {@code [a, b]}, or in a cell also {@code a|b}. */
    private Node typed(Node text, boolean inCell) {
        String name = text.name();
        Node fallback = application.description().parameter(name).value();
        if (settings.hasSchema(name) ? !settings.takesList(name) : !fallback.isList()) {
            return scalar(name, text.text(), text);
        }
        Findings ofReading = new Findings();
        Node list = ParsedDocument.onlyRoot(Document.of(text.text(), ASSIGNMENTS, application.limits()), ofReading);
        if (list.isList() && !ofReading.hasErrors() && list.items().stream().allMatch(Node::isScalar)) {
            return Derive.list(
                    list.items().stream()
                            .map(item -> Derive.scalar(item.kind(), item.style(), item.text(), text))
                            .toList(),
                    text);
        }
        Stream<String> items = Stream.of(text.text().split("\\|", -1));
        return inCell
                ? Derive.list(
                        items.map(item -> scalar(name, item.strip(), text)).toList(), text)
                : text;
    }

    /** Where neither a schema nor a default gives bare text a type, it gets that of {@code helm --set}. */
    private Node scalar(String name, String text, Node at) {
        Parameter parameter = application.description().parameter(name);
        boolean isText = settings.hasSchema(name)
                || (parameter.isFilled() && parameter.value().isString());
        boolean typed = !isText && text.matches("true|false|0|-?[1-9][0-9]{0,14}");
        return Derive.scalar(typed ? Scalars.kindOf(text) : Node.Kind.STRING, Node.Style.QUOTED, text, at);
    }
}
