package dev.setpoint.diff.internal.compare;

import dev.setpoint.schema.spi.report.RuleId;

/** The sorts of edit, each with what to do if it refuses documents or changes their meaning. */
enum ChangeRule {
    FIELD_ADDED(RuleId.of("change.field-added"), "make it optional, or add it to the stored documents first"),
    FIELD_REMOVED(
            RuleId.of("change.field-removed"),
            "mark it as deprecated instead, or take it out of the stored documents first"),
    FIELD_RENAMED(
            RuleId.of("change.field-renamed"),
            "keep the old key beside the new one for a while, or rename it in the stored documents"),
    REQUIRED(RuleId.of("change.required"), "leave it optional, or add it to the stored documents first"),
    TYPE(RuleId.of("change.type"), "accept both forms for a while, or convert the stored documents"),
    VALUE_ADDED(RuleId.of("change.value-added"), "check that it does not overlap with another alternative"),
    VALUE_REMOVED(
            RuleId.of("change.value-removed"),
            "mark it as deprecated instead, or replace it in the stored documents first"),
    VALUE_RENAMED(
            RuleId.of("change.value-renamed"),
            "keep the old value beside the new one for a while, or replace it in the stored documents"),
    BOUND(RuleId.of("change.bound"), "keep the old limit, or bring the stored documents within the new one first"),
    PATTERN(RuleId.of("change.pattern"), "accept both forms for a while, or rewrite the stored values"),
    CONSTRAINT(
            RuleId.of("change.constraint"),
            "keep the old constraint, or make the stored documents meet the new one first"),
    ALTERNATIVE(
            RuleId.of("change.alternative"), "keep each old alternative, or convert the stored documents that use it"),
    DEFAULT(RuleId.of("change.default"), "write the old value into the stored documents that leave it out"),
    MEANING(RuleId.of("change.meaning"), "give the new meaning a new name, or convert the stored documents"),
    DEFINITION_ADDED(RuleId.of("change.definition-added"), "check that it does not overlap with another alternative"),
    DEFINITION_REMOVED(
            RuleId.of("change.definition-removed"),
            "mark it as deprecated instead, or convert the stored documents that use it"),
    DEFINITION_RENAMED(
            RuleId.of("change.definition-renamed"),
            "keep the old value of the type designator, or replace it in the stored documents"),
    HIERARCHY(
            RuleId.of("change.hierarchy"), "keep the class where it was, or convert the stored documents that use it"),
    DOCUMENTATION(RuleId.of("change.documentation"), ""),
    JAVA(RuleId.of("change.java"), ""),
    STORED_DOCUMENT(RuleId.of("change.stored-document"), "");

    final String id;
    final String advice;

    ChangeRule(RuleId id, String advice) {
        this.id = id.name();
        this.advice = advice;
    }
}
