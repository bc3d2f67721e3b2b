package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gathers a JSON Schema and all that it refers to under one {@code $defs}.
 *
 * <p>A dynamic reference depends on the way that led to it, so a definition is copied for each set of dynamic anchors
 * that reaches it. Then every reference is a plain one.
 */
final class ReferenceBundler {
    private static final RuleId LAX = RuleId.of("schema.accepts-everything");
    private static final int MOST_COPIES = 10_000;
    private static final String DRAFT = "https://json-schema.org/draft/2020-12/schema";

    private final Resources resources;
    private final Findings findings;
    private final Rewriter rewriter;
    private final ApiKeywords apiKeywords;
    private final Map<String, String> components = new HashMap<>();
    private final Map<Target, String> names = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> copies = new HashMap<>();
    private final Deque<Target> pending = new ArrayDeque<>();
    private final ReferenceChains chains = new ReferenceChains();

    /** A schema, and the outermost dynamic anchor of each name on the way to it. */
    private record Target(Node schema, Map<String, Node> anchors) {}

    ReferenceBundler(Resources resources, Findings findings, Map<JsonNode, Provenance> provenances) {
        apiKeywords = new ApiKeywords(findings, provenances);
        rewriter = new Rewriter(this, resources, findings, provenances);
        this.resources = resources;
        this.findings = findings;
    }

    Optional<ObjectNode> bundle(Node root, Location location, @Nullable String rootClass) {
        resources.add(root, location, location.uri(), JsonSchemaDraft.UNSTATED);
        Map<String, Node> anchors = enter(root, Map.of());
        Map<String, String> declared = new LinkedHashMap<>();
        for (String keyword : List.of("$defs", "definitions")) {
            root.get(keyword).members().forEach(schema -> declared.putIfAbsent(schema.name(), name(schema, anchors)));
        }
        Optional<String> own = ownRoot(root, anchors, declared.isEmpty());
        own.ifPresent(name -> declared.putIfAbsent(name, name));
        ObjectNode json = write(root, rootClass == null ? own : choose(rootClass, declared, root));
        if (root.get("x-linkml-patterns").isMapping()) {
            json.set("x-linkml-patterns", Trees.toJson(root.get("x-linkml-patterns")));
        }
        return finish(json);
    }

    /** Makes a definition of a schema that stands outside {@code $defs}, and returns the name that it gets. */
    String declare(String wanted, Node schema) {
        String name = name(schema, enter(schema, Map.of()), wanted);
        components.put(wanted, name);
        return name;
    }

    /** Returns the definition that a discriminator's mapping gives by its name or by a reference. */
    Optional<String> mapped(Node target, Rewriter.Scope scope) {
        return Optional.ofNullable(components.get(target.text()))
                .or(() -> follow(target, new Rewriter.Scope(scope.anchors(), null)));
    }

    ApiKeywords apiKeywords() {
        return apiKeywords;
    }

    /** Writes all the definitions, under the title and description that {@code about} has. */
    ObjectNode write(Node about, Optional<String> root) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("$schema", DRAFT);
        for (String keyword : List.of("title", "description")) {
            about.get(keyword).scalarText().ifPresent(text -> json.put(keyword, text));
        }
        root.ifPresent(name -> json.put("$ref", SchemaModel.referenceTo(name)));
        ObjectNode definitions = json.putObject("$defs");
        Set<Node> written = new HashSet<>();
        while (!pending.isEmpty()) {
            Target target = pending.remove();
            if (!written.add(target.schema()) && definitions.size() - written.size() > MOST_COPIES) {
                findings.error(
                        Resources.UNRESOLVED,
                        target.schema(),
                        "the dynamic anchors on the ways to this schema combine in more than " + MOST_COPIES + " ways",
                        "use fewer names for `$dynamicAnchor`, or `$ref` where the target is always the same");
                break;
            }
            String name = Objects.requireNonNull(names.get(target));
            definitions.set(name, rewriter.rewrite(target.schema(), new Rewriter.Scope(target.anchors(), name)));
        }
        return json;
    }

    /** Does what needs all the definitions to be written, and returns the schema unless it has errors. */
    Optional<ObjectNode> finish(ObjectNode json) {
        if (!apiKeywords.translated().isEmpty() && !findings.hasErrors()) {
            new Discriminators(json, chains).apply(apiKeywords.translated());
            apiKeywords.applyNullable();
        }
        chains.settle(json.withObjectProperty("$defs"), findings);
        return findings.hasErrors() ? Optional.empty() : Optional.of(json);
    }

    /** Adds the dynamic anchors of the resource around a schema to those that are already in scope. */
    Map<String, Node> enter(Node schema, Map<String, Node> outer) {
        Map<String, Node> own = resources.around(schema).dynamicAnchors();
        if (outer.keySet().containsAll(own.keySet())) {
            return outer;
        }
        Map<String, Node> anchors = new HashMap<>(own);
        anchors.putAll(outer);
        return anchors;
    }

    /** Returns the name of the definition that a reference leads to, and sees to it that it gets written. */
    Optional<String> follow(Node reference, Rewriter.Scope scope) {
        Optional<String> name = resources
                .resolve(reference)
                .map(target -> dynamicTarget(reference, target, scope.anchors()))
                .map(target -> name(target, enter(target, scope.anchors())));
        String from = scope.definition();
        if (from != null && name.isPresent()) {
            chains.add(from, reference, name.get());
        }
        return name;
    }

    private Node dynamicTarget(Node reference, Node target, Map<String, Node> anchors) {
        String anchor = Uris.fragment(reference.text());
        boolean isDynamic = !reference.name().equals("$ref")
                && target.equals(resources.around(target).dynamicAnchors().get(anchor));
        return isDynamic ? anchors.getOrDefault(anchor, target) : target;
    }

    /** A file of definitions alone has no root; one that only points at a definition has that one. */
    private Optional<String> ownRoot(Node root, Map<String, Node> anchors, boolean hasNoDefinitions) {
        List<Node> constraints = root.members().stream()
                .filter(keyword -> Vocabulary.constrains(keyword.name()))
                .toList();
        if (constraints.size() == 1 && root.get("$ref").isString()) {
            return follow(root.get("$ref"), new Rewriter.Scope(anchors, null));
        }
        if (constraints.isEmpty() && !root.text().equals("false")) {
            if (!hasNoDefinitions) {
                return Optional.empty();
            }
            findings.warning(
                    LAX,
                    root,
                    "the schema constrains nothing, so every document passes",
                    "add `type`, `properties` or `$ref`");
        }
        return Optional.of(name(root, anchors));
    }

    Optional<String> choose(String rootClass, Map<String, String> declared, Node root) {
        Optional<String> chosen = Optional.ofNullable(declared.get(rootClass))
                .or(() -> declared.entrySet().stream()
                        .filter(entry -> pascalCase(entry.getKey()).equals(rootClass))
                        .map(Map.Entry::getValue)
                        .findFirst());
        if (chosen.isEmpty()) {
            String hint = Spelling.closest(rootClass, declared.keySet())
                    .map(closest -> "the closest definition is " + Words.quote(closest))
                    .orElseGet(() -> "choose " + Words.anyOf(declared.keySet()));
            findings.error(
                    CommonRules.SCHEMA_UNKNOWN_CLASS,
                    root,
                    "the schema has no definition " + Words.quote(rootClass),
                    hint);
        }
        return chosen;
    }

    /** Returns the name of a schema's definition, and sees to it that it gets written. */
    String name(Node schema, Map<String, Node> anchors) {
        return name(schema, anchors, ownName(schema));
    }

    private String name(Node schema, Map<String, Node> anchors, String written) {
        return names.computeIfAbsent(new Target(schema, anchors), target -> {
            // Such a name needs no escaping in a JSON pointer.
            String wanted = written.replaceAll("[^\\p{L}\\p{N}_.-]+", "_");
            String name = wanted.isEmpty() ? "Schema" : wanted;
            while (!taken.add(name)) {
                name = wanted + "_" + (1 + copies.merge(wanted, 1, Integer::sum));
            }
            pending.add(target);
            return name;
        });
    }

    private static String ownName(Node schema) {
        if (schema.parent().exists()) {
            return schema.parent().isList() ? schema.parent().name() : schema.name();
        }
        String file = schema.source().name().replaceAll(".*[/\\\\]|\\.[^/\\\\]*$", "");
        return pascalCase(schema.get("title").scalarText().orElse(file));
    }

    private static String pascalCase(String name) {
        return Arrays.stream(name.split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining());
    }
}
