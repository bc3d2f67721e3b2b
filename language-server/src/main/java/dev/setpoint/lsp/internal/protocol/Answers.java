package dev.setpoint.lsp.internal.protocol;

import dev.setpoint.lsp.internal.assist.Assistant;
import dev.setpoint.lsp.internal.assist.Suggestion;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Fix;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.validator.rules.RuleBook;
import dev.setpoint.validator.spi.editor.Salvage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Words the findings and the suggestions of one buffer as the protocol does. */
record Answers(Buffer buffer) {
    private static final String SOURCE = "setpoint";

    Diagnostic diagnostic(Finding finding) {
        return new Diagnostic(
                buffer.range(finding.span()),
                finding.message() + (finding.hint() == null ? "" : "\nhint: " + finding.hint()),
                finding.severity() == Severity.ERROR ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
                SOURCE,
                finding.rule());
    }

    /** Returns the fixes of the findings on the lines of a range, since few users put the cursor on the word itself. */
    List<CodeAction> quickFixes(List<Finding> findings, Range range) {
        List<CodeAction> actions = new ArrayList<>();
        findings.stream()
                .filter(finding -> finding.span().line() - 1 <= range.getEnd().getLine()
                        && finding.span().endLine() - 1 >= range.getStart().getLine())
                .sorted(Comparator.comparing(finding -> !covers(finding, range.getStart())))
                .forEach(finding -> finding.fixes().forEach(fix -> actions.add(quickFix(finding, fix))));
        return actions;
    }

    List<CompletionItem> completions(List<Assistant.Offer> offers) {
        List<CompletionItem> items = new ArrayList<>();
        for (Assistant.Offer offer : offers) {
            Suggestion suggestion = offer.suggestion();
            CompletionItem item = new CompletionItem(suggestion.text());
            item.setKind(
                    switch (suggestion.sort()) {
                        case KEY -> CompletionItemKind.Property;
                        case CHOICE -> CompletionItemKind.EnumMember;
                        case NAME -> CompletionItemKind.Reference;
                        case LITERAL -> CompletionItemKind.Value;
                    });
            if (!suggestion.detail().isEmpty()) {
                item.setDetail(suggestion.detail());
            }
            if (!suggestion.documentation().isEmpty()) {
                item.setDocumentation(new MarkupContent(MarkupKind.MARKDOWN, suggestion.documentation()));
            }
            item.setFilterText(suggestion.text());
            item.setSortText(String.format(Locale.ROOT, "%d%05d", suggestion.rank(), items.size()));
            item.setTextEdit(Either.forLeft(
                    new TextEdit(buffer.range(offer.word().start(), offer.word().end()), offer.insertion())));
            items.add(item);
        }
        return items;
    }

    /** Explains what is written at a position, and then each rule that finds fault with it. */
    @Nullable
    Hover hover(Optional<Assistant.Meaning> meaning, List<Finding> findings, Position position) {
        Set<String> headed = new HashSet<>();
        Stream<String> meanings = meaning.stream()
                .flatMap(found -> found.matches().stream())
                .filter(match -> !(match.detail() + match.documentation()).isEmpty() && headed.add(match.text()))
                .map(match -> (match.heading() + "\n\n" + match.documentation()).strip());
        Stream<String> rules = findings.stream()
                .filter(finding -> covers(finding, position))
                .map(Finding::rule)
                .distinct()
                .flatMap(id -> RuleBook.builtIn().find(id).stream())
                .map(rule ->
                        "**Rule `" + rule.id() + "`**\n\n" + rule.toMarkdown().strip());
        String text = Stream.concat(meanings, rules).collect(Collectors.joining("\n\n---\n\n"));
        if (text.isEmpty()) {
            return null;
        }
        Hover hover = new Hover(new MarkupContent(MarkupKind.MARKDOWN, text));
        meaning.ifPresent(found -> hover.setRange(buffer.range(found.start(), found.end())));
        return hover;
    }

    /** An open file is named as the editor names it. What is built in has no file to go to. */
    List<Location> definitions(Optional<Assistant.Meaning> meaning, Collection<Buffer> open) {
        List<Location> locations = new ArrayList<>();
        for (Suggestion match : meaning.map(Assistant.Meaning::matches).orElse(List.of())) {
            Place place = match.declaration();
            if (place != null) {
                String name = Salvage.fileOf(place.source());
                open.stream()
                        .filter(each -> each.path().toString().equals(name))
                        .findFirst()
                        .map(each -> new Location(each.uri(), each.range(place.start(), place.end())))
                        .or(() -> Optional.of(name)
                                .filter(file -> !file.startsWith("classpath:"))
                                .map(Path::of)
                                .filter(Files::isRegularFile)
                                .map(file -> new Location(
                                        file.toAbsolutePath()
                                                .normalize()
                                                .toUri()
                                                .toString(),
                                        buffer.columns().range(place.source(), place.start(), place.end()))))
                        .filter(location -> !locations.contains(location))
                        .ifPresent(locations::add);
            }
        }
        return locations;
    }

    private CodeAction quickFix(Finding finding, Fix fix) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(diagnostic(finding)));
        action.setIsPreferred(fix.automatic());
        action.setEdit(new WorkspaceEdit(Map.of(
                buffer.uri(),
                fix.edits().stream()
                        .map(edit -> new TextEdit(buffer.range(edit.span()), edit.text()))
                        .toList())));
        return action;
    }

    private boolean covers(Finding finding, Position position) {
        Range range = buffer.range(finding.span());
        int at = buffer.offset(position);
        return buffer.offset(range.getStart()) <= at && at <= buffer.offset(range.getEnd());
    }
}
