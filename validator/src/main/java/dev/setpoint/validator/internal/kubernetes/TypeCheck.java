package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.validator.spi.kubernetes.KubernetesType;
import dev.setpoint.validator.spi.kubernetes.KubernetesType.Sort;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Finds the unknown and the mistyped fields of a Kubernetes value. A null counts as absent, as in Kubernetes. */
public final class TypeCheck {
    private static final int MOST_FIELDS_LISTED = 12;

    private final Findings findings;
    private final List<TypedRule> rules;
    private final boolean isPatch;

    private TypeCheck(Findings findings, List<TypedRule> rules, boolean isPatch) {
        this.findings = findings;
        this.rules = rules;
        this.isPatch = isPatch;
    }

    public static TypeCheck ofValues(Findings findings, TypedRule... rules) {
        return new TypeCheck(findings, List.of(rules), false);
    }

    /** Like {@link #ofValues}, but leaves the directives of a strategic merge patch to the rules. */
    public static TypeCheck ofPatches(Findings findings, TypedRule... rules) {
        return new TypeCheck(findings, List.of(rules), true);
    }

    public void check(Node value, KubernetesType type) {
        if (value.hasValue()) {
            checkPresent(value, type);
        }
    }

    private void checkPresent(Node value, KubernetesType type) {
        if (findings.hasErrorAt(value)) {
            return;
        }
        if (!fits(value, type.sort())) {
            reportMistyped(value, type);
            return;
        }
        for (Node child : value.children()) {
            if (value.isList() && type.sort() == Sort.LIST) {
                checkPresent(child, type.element());
            } else if (value.isMapping() && !(isPatch && child.name().startsWith("$"))) {
                checkMember(child, type);
            }
        }
        rules.forEach(rule -> rule.check(value, type, findings));
    }

    private void checkMember(Node member, KubernetesType owner) {
        Optional<KubernetesType> type =
                owner.sort() == Sort.MAP ? Optional.of(owner.element()) : owner.field(member.name());
        if (type.isPresent()) {
            check(member, type.get());
        } else if ((isPatch || member.hasValue()) && !findings.hasErrorAt(member.key())) {
            findings.add(Problem.error(
                            CommonRules.FIELD_UNKNOWN,
                            member.key(),
                            Words.quote(member.name()) + " is not a field of " + owner.name(),
                            hintForUnknown(member, owner))
                    .respeltAs(owner.fieldNames()));
        }
    }

    private static String hintForUnknown(Node member, KubernetesType owner) {
        Optional<String> closest = Spelling.closest(member.name(), owner.fieldNames());
        if (closest.isPresent()) {
            return "the closest field is " + Words.quote(closest.get());
        }
        Optional<Node> rightfulOwner = owner.fieldNames().stream()
                .map(member.parent()::get)
                .filter(sibling -> sibling.exists()
                        && owner.at(sibling.name()).element().fieldNames().contains(member.name()))
                .min(Comparator.comparingInt(Node::start));
        if (rightfulOwner.isPresent()) {
            return "it is a field under " + Words.quote(rightfulOwner.get().name()) + "; check its indentation";
        }
        return owner.fieldNames().size() > MOST_FIELDS_LISTED
                ? "remove it, or look up the fields of " + owner.name() + " in Kubernetes' API reference"
                : "remove it, or use " + Words.anyOf(owner.fieldNames());
    }

    private static boolean fits(Node value, Sort sort) {
        Kind kind = KubernetesYaml.kindOf(value);
        OptionalLong integer = kind == Kind.NUMBER ? KubernetesYaml.integer(value) : OptionalLong.empty();
        boolean int32 = integer.isPresent() && integer.getAsLong() == (int) integer.getAsLong();
        return switch (sort) {
            case OBJECT, MAP -> kind == Kind.MAPPING;
            case LIST -> kind == Kind.LIST;
            case STRING -> kind == Kind.STRING;
            case INT32 -> int32;
            case INT64 -> integer.isPresent();
            case BOOLEAN -> kind == Kind.BOOLEAN;
            case QUANTITY -> kind == Kind.STRING || kind == Kind.NUMBER;
            case INT_OR_STRING -> kind == Kind.STRING || int32;
            case OPEN -> true;
        };
    }

    private void reportMistyped(Node value, KubernetesType type) {
        String subject = value.parent().isList()
                ? "an item of " + Words.quote(value.parent().name())
                : Words.quote(value.name());
        findings.add(Problem.error(
                        CommonRules.VALUE_TYPE,
                        value,
                        subject + " must be " + describe(type) + ", but is " + describe(value),
                        hintForMistyped(value, type))
                .fixedBy(repairsOf(value, type)));
    }

    private String describe(Node value) {
        String quoted = findings.quote(value);
        if (!quoted.startsWith("`")) {
            return quoted;
        }
        return switch (KubernetesYaml.kindOf(value)) {
            case NUMBER -> "the number " + quoted;
            case BOOLEAN -> "the boolean " + quoted;
            default -> "the text " + quoted;
        };
    }

    private static String describe(KubernetesType type) {
        return switch (type.sort()) {
            case OBJECT -> "a mapping with the fields of " + type.name();
            case MAP -> "a mapping";
            case LIST -> "a list";
            case STRING -> "text";
            case INT32 -> "a 32-bit integer";
            case INT64 -> "an integer";
            case BOOLEAN -> "`true` or `false`";
            case QUANTITY -> "a quantity such as `250m` or `1Gi`";
            case INT_OR_STRING -> "a 32-bit integer or text";
            case OPEN -> "a value";
        };
    }

    private static String hintForMistyped(Node value, KubernetesType type) {
        if (!value.hasValue()) {
            return "remove the empty item";
        }
        if (value.isScalar() && type.sort() == Sort.STRING) {
            return "put it in quotes";
        }
        if (value.isString() && value.style() == Node.Style.QUOTED && fits(unquoted(value), type.sort())) {
            return "remove the quotes";
        }
        if (type.sort() == Sort.LIST) {
            return "start each item with `- `";
        }
        return "write " + describe(type);
    }

    private static List<Repair> repairsOf(Node value, KubernetesType type) {
        if (value.isScalar() && type.sort() == Sort.STRING) {
            return List.of(Repair.quote(value));
        }
        // Without its quotes, `0644` or `no` would be another value than it reads as.
        boolean fitsUnquoted =
                value.isString() && Scalars.ambiguity(value.text()).isEmpty() && fits(unquoted(value), type.sort());
        return fitsUnquoted ? List.of(Repair.literal(value, value.text())) : List.of();
    }

    private static Node unquoted(Node text) {
        return Node.scalar(
                Scalars.kindOf(text.text()), Node.Style.PLAIN, text.text(), text.source(), text.start(), text.end());
    }
}
