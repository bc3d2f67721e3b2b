package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.validator.spi.ankaios.view.ManifestVersion;
import dev.setpoint.validator.spi.names.ankaios.AccessRuleFields;
import dev.setpoint.validator.spi.names.ankaios.CompleteStateFields;
import dev.setpoint.validator.spi.names.ankaios.LogRuleFields;
import dev.setpoint.validator.spi.names.ankaios.ManifestFields;
import dev.setpoint.validator.spi.names.ankaios.RestartPolicyValues;
import dev.setpoint.validator.spi.names.ankaios.StateRuleFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Makes the tree that Ankaios would read if the mistakes of reading were mended, and reports those mistakes.
 *
 * <p>Unknown fields are left out, a misspelt or misplaced one counts as what it was meant to be, and scalars are text.
 * So the schema and the rules also check what is inside {@code workload:}, and find nothing that only follows from the
 * typo. The fields come from the schema; what is said of them here is how Ankaios takes a null or a number in each.
 */
final class ManifestReader {
    private static final RuleId NO_VALUE = RuleId.of("field.no-value");
    private static final RuleId UNKNOWN_VERSION = RuleId.of("api-version.unsupported");

    private final Findings findings;
    private final StrayFields strays;

    /** The releases that wrote {@code v0.1} take a bare colon for any empty map or list. */
    private boolean legacy;

    ManifestReader(Findings findings) {
        this.findings = findings;
        this.strays = new StrayFields(findings);
    }

    /** Returns the state, out of its {@code desiredState} if it has one. */
    Node stateOf(Node root) {
        legacy = ManifestVersion.declaredBy(AnkaiosFormat.stateOf(root)).equals(Optional.of(ManifestVersion.V0_1));
        if (!AnkaiosFormat.isWrapped(root)) {
            return object(root, ManifestObject.STATE, this::stateField);
        }
        Node state = root.get(CompleteStateFields.DESIRED_STATE);
        Map<String, Node> beside = new LinkedHashMap<>();
        for (Node member : root.members()) {
            Optional<String> misplaced = strays.fieldOfState(member);
            if (misplaced.isPresent()) {
                beside.putIfAbsent(misplaced.get(), member);
            } else if (strays.fieldOf(member, ManifestObject.COMPLETE_STATE)
                    .equals(Optional.of(CompleteStateFields.DESIRED_STATE))) {
                state = member;
            }
        }
        if (state.hasValue() && !state.isMapping()) {
            return Derive.member(CompleteStateFields.DESIRED_STATE, state, PlainScalars.quoted(state));
        }
        Map<String, Node> fields = fields(state, ManifestObject.STATE);
        beside.forEach(fields::putIfAbsent);
        return Derive.member(CompleteStateFields.DESIRED_STATE, state, copy(state, fields, this::stateField));
    }

    private Node stateField(String field, Node value) {
        return switch (field) {
            case ManifestFields.WORKLOADS -> optional(value, "{}", true, this::workloads);
            case ManifestFields.CONFIGS -> optional(value, "{}", true, configs -> entries(configs, this::configItem));
            default -> version(value);
        };
    }

    private Node version(Node value) {
        List<String> known = Arrays.stream(ManifestVersion.values())
                .map(ManifestVersion::toString)
                .toList();
        if (value.isScalar() && !known.contains(value.text()) && !findings.hasErrorAt(value)) {
            findings.add(Problem.error(
                            UNKNOWN_VERSION,
                            value,
                            findings.quote(value) + " is not a version of the Ankaios manifest",
                            "write `v1`, or `v0.1` for tags that are a list")
                    .respeltAs(known));
        }
        return PlainScalars.quoted(value);
    }

    private Node workloads(Node workloads) {
        if (!workloads.isMapping()) {
            return PlainScalars.quoted(workloads);
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        for (Node entry : workloads.members()) {
            if (!strays.isFieldAmongWorkloads(entry)) {
                entries.put(entry.name(), entry);
            }
        }
        return copy(
                workloads, entries, (name, workload) -> object(workload, ManifestObject.WORKLOAD, this::workloadField));
    }

    private Node workloadField(String field, Node value) {
        return switch (field) {
            case WorkloadFields.TAGS -> optional(value, legacy ? "[]" : "{}", legacy, this::tags);
            case WorkloadFields.CONFIGS -> optional(value, "{}", legacy, aliases -> entries(aliases, this::onlyText));
            case WorkloadFields.DEPENDENCIES -> optional(value, "{}", legacy, PlainScalars::quoted);
            case WorkloadFields.RESTART_POLICY ->
                optional(value, RestartPolicyValues.NEVER, false, PlainScalars::quoted);
            case WorkloadFields.FILES ->
                optional(
                        value,
                        "[]",
                        legacy,
                        files -> items(files, file -> object(file, ManifestObject.FILE, this::fileField)));
            case WorkloadFields.CONTROL_INTERFACE_ACCESS ->
                optional(
                        value,
                        "{}",
                        true,
                        access -> object(access, ManifestObject.ACCESS, (name, rules) -> rules(rules)));
            default -> PlainScalars.quoted(value);
        };
    }

    private Node tags(Node tags) {
        return tags.isList()
                ? items(tags, tag -> object(tag, ManifestObject.TAG, (field, value) -> onlyText(value)))
                : entries(tags, this::onlyText);
    }

    private Node fileField(String field, Node value) {
        return field.equals(WorkloadFileFields.MOUNT_POINT) || !value.hasValue()
                ? PlainScalars.quoted(value)
                : onlyText(value);
    }

    private Node rules(Node rules) {
        return optional(
                rules,
                "[]",
                true,
                list -> items(list, rule -> {
                    String type = rule.get(AccessRuleFields.TYPE).text();
                    boolean aboutLogs = type.equals(LogRuleFields.TYPE_VALUE)
                            || (!type.equals(StateRuleFields.TYPE_VALUE) && rule.has(LogRuleFields.WORKLOAD_NAMES));
                    return object(
                            rule,
                            aboutLogs ? ManifestObject.LOG_RULE : ManifestObject.STATE_RULE,
                            (field, value) ->
                                    value.isList() ? items(value, this::onlyText) : PlainScalars.quoted(value));
                }));
    }

    private Node configItem(Node item) {
        if (!item.isMapping() && !item.isList()) {
            requireText(item, "a config holds only text");
            return PlainScalars.text(item);
        }
        item.members().forEach(member -> requireText(member.key(), "a key inside a config must be text"));
        return PlainScalars.map(item, this::configItem);
    }

    private Node onlyText(Node value) {
        if (value.isMapping() || value.isList()) {
            return PlainScalars.quoted(value);
        }
        requireText(value, "Ankaios takes only text here");
        return PlainScalars.text(value);
    }

    private void requireText(Node value, String demand) {
        Kind kind = PlainScalars.kindOf(value);
        if (kind == Kind.STRING || findings.hasErrorAt(value)) {
            return;
        }
        if (PlainScalars.isBlank(value)) {
            findings.error(
                    CommonRules.VALUE_TYPE,
                    value,
                    "the value is missing, and " + demand,
                    "quote it: write \"\" for empty text");
            return;
        }
        String shown = kind == Kind.NULL ? Words.quote(value.text()) : findings.quote(value);
        String what = kind == Kind.NUMBER ? "a number" : kind == Kind.BOOLEAN ? "a boolean" : "null";
        String quoted = shown.equals("`" + value.text() + "`") ? ": \"" + value.text() + "\"" : "";
        findings.add(Problem.error(
                        CommonRules.VALUE_TYPE, value, shown + " is " + what + ", but " + demand, "quote it" + quoted)
                .fixedBy(kind == Kind.NULL ? Repair.quote(value).onRequest() : Repair.quote(value)));
    }

    /** Reads a field that may be left out, but that takes no written null, and only sometimes a bare colon. */
    private Node optional(Node value, String empty, boolean mayBeBlank, UnaryOperator<Node> read) {
        if (value.hasValue()) {
            return read.apply(value);
        }
        if (!mayBeBlank || !PlainScalars.isBlank(value)) {
            findings.error(
                    NO_VALUE,
                    value,
                    Words.quote(value.name()) + (PlainScalars.isBlank(value) ? " has no value" : " is null")
                            + ", which Ankaios refuses",
                    "remove it, or write " + Words.quote(value.name() + ": " + empty));
        } else if (empty.equals("[]")) {
            return Derive.list(List.of(), value);
        }
        return PlainScalars.quoted(value);
    }

    private Node entries(Node mapping, UnaryOperator<Node> read) {
        return mapping.isMapping() ? PlainScalars.map(mapping, read) : PlainScalars.quoted(mapping);
    }

    private Node items(Node list, UnaryOperator<Node> read) {
        return list.isList() ? PlainScalars.map(list, read) : PlainScalars.quoted(list);
    }

    private Node object(Node object, ManifestObject kind, BiFunction<String, Node, Node> read) {
        return object.isMapping() ? copy(object, fields(object, kind), read) : PlainScalars.quoted(object);
    }

    private Map<String, Node> fields(Node object, ManifestObject kind) {
        Map<String, Node> fields = new LinkedHashMap<>();
        for (Node member : object.members()) {
            strays.fieldOf(member, kind).ifPresent(field -> fields.putIfAbsent(field, member));
        }
        return fields;
    }

    private Node copy(Node object, Map<String, Node> members, BiFunction<String, Node, Node> read) {
        List<Node> copied = new ArrayList<>();
        members.forEach((name, member) -> copied.add(Derive.member(name, member, read.apply(name, member))));
        return Derive.mapping(copied, object);
    }
}
