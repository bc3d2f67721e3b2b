package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.TextPositions;
import dev.setpoint.validator.internal.ankaios.Configs.Aliases;
import dev.setpoint.validator.internal.ankaios.template.Fault;
import dev.setpoint.validator.internal.ankaios.template.Template;
import dev.setpoint.validator.internal.ankaios.template.TemplateBudget;
import dev.setpoint.validator.internal.ankaios.template.Whitespace;
import dev.setpoint.validator.spi.ankaios.view.RenderedText;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Renders the templated fields of one workload, and reports each tag that fails. */
final class Templates {
    private static final RuleId SYNTAX = RuleId.of("template.syntax");
    private static final RuleId UNRESOLVED = RuleId.of("template.unresolved");
    private static final RuleId BAD_CALL = RuleId.of("template.bad-call");
    private static final RuleId LIMIT = RuleId.of("limit.template");
    private static final RuleId NOT_RENDERED = RuleId.of("template.not-rendered");

    /** Locating a tag takes a pass over its template, and so many say all there is to say. */
    private static final int MOST_FAULTS = 100;

    private final Node declared;
    private final Aliases aliases;
    private final TemplateBudget budget;
    private final Findings findings;

    Templates(Node workload, Configs configs, TemplateBudget budget, Findings findings) {
        this.declared = workload.get(WorkloadFields.CONFIGS);
        this.aliases = configs.resolve(declared);
        this.budget = budget;
        this.findings = findings;
    }

    /** Whether Ankaios leaves the field's tags as they are, because the workload has no aliases. */
    boolean keepsTags(Node field) {
        return declared.members().isEmpty() && field.text().contains("{{");
    }

    boolean hasSecrets() {
        return aliases.disguised() != null;
    }

    /** Returns nothing if the field or one of its tags has an error. Only {@code runtimeConfig} is trimmed first. */
    Optional<RenderedText> render(Node field) {
        if (budget.isSpent()
                || !Soundness.isSoundText(field, findings)
                || (keepsTags(field) && findings.hasErrorAt(declared))) {
            return Optional.empty();
        }
        boolean trimmed = field.name().equals(WorkloadFields.RUNTIME_CONFIG);
        String template = trimmed ? Whitespace.trim(field.text()) : field.text();
        if (declared.members().isEmpty() || !template.contains("{{")) {
            return Optional.of(counted(new RenderedText(field, template, Secrets.showsIn(template))));
        }
        int offset = trimmed
                ? field.text().length() - Whitespace.trimStart(field.text()).length()
                : 0;
        Template.Result result = Template.render(template, aliases.values(), budget);
        result.faults().stream().limit(MOST_FAULTS).forEach(fault -> report(fault, field, offset));
        return Optional.ofNullable(result.text()).map(text -> new RenderedText(field, text, isSecret(template, text)));
    }

    /** An alias or {@code envFrom} repeats text as a loop does, so all of it counts towards the document's limit. */
    RenderedText counted(RenderedText rendered) {
        if (!budget.isSpent()) {
            budget.count(rendered.text()).ifPresent(fault -> report(fault, rendered.field(), 0));
        }
        return rendered;
    }

    void warnOfKeptTags(Node field) {
        if (keepsTags(field) && !findings.hasErrorAt(field) && !findings.hasErrorAt(declared)) {
            findings.warning(
                    NOT_RENDERED,
                    firstTag(field),
                    "this tag stays as it is written, because the workload has no `configs`",
                    "give the workload an alias under `configs`, unless the braces are meant for another program");
        }
    }

    static Place firstTag(Node field) {
        int start = field.text().indexOf("{{");
        int close = field.text().indexOf("}}", start);
        return TextPositions.of(field, start, (close < 0 ? start : close) + 2);
    }

    /** Rendering again finds a secret however it got there: through a loop, a partial or {@code lookup}. */
    private boolean isSecret(String template, String text) {
        JsonNode disguised = aliases.disguised();
        return Secrets.showsIn(text)
                || (disguised != null
                        && !text.equals(Template.render(template, disguised, budget.forRepeats())
                                .text()));
    }

    private void report(Fault fault, Node field, int offset) {
        RuleId rule = switch (fault.kind()) {
            case SYNTAX -> SYNTAX;
            case UNRESOLVED -> UNRESOLVED;
            case BAD_CALL -> BAD_CALL;
            case LIMIT -> LIMIT;
        };
        Place tag = TextPositions.of(
                field, offset + fault.at().start(), offset + fault.at().end());
        findings.add(
                Problem.error(rule, tag, fault.message(), fault.hint()).fixedBy(respellings(fault, field, offset)));
    }

    /** There are none if the name stands twice, be it in this tag or in the one that closes its block. */
    private static List<Repair> respellings(Fault fault, Node field, int offset) {
        if (fault.known().isEmpty()) {
            return List.of();
        }
        List<MatchResult> places = Pattern.compile("(?<![\\w#-])" + Pattern.quote(fault.unknown()) + "(?![\\w-])")
                .matcher(field.text())
                .region(offset + fault.at().start(), offset + fault.at().end())
                .results()
                .toList();
        return places.size() == 1
                ? Repair.closest(field, places.get(0).start(), fault.unknown(), fault.known())
                : List.of();
    }
}
