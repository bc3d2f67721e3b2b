package dev.setpoint.generator.internal.docs;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.Model;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.internal.model.UnionDef;
import dev.setpoint.generator.spi.text.Markdown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The reference pages of a model: an index with class diagrams, and a page for each class, enum, union and slot. */
public final class Pages {
    private static final String SIGNATURE = "<!-- Written by setpoint. Change the schema to change this page. -->";

    private final Links links;
    private final SlotPages slots;
    private final List<String> blocks = new ArrayList<>(List.of(SIGNATURE));

    private Pages(Links links, SlotPages slots) {
        this.slots = slots;
        this.links = links;
    }

    /** Returns each page by its path. */
    public static Map<String, String> of(Model model) {
        Map<String, String> pages = new TreeMap<>();
        Map<Definition, String> paths = Links.paths(model.definitions());
        SlotPages slots = new SlotPages(paths);
        if (!paths.isEmpty()) {
            pages.put(Links.INDEX, new Pages(new Links(paths, Links.INDEX), slots).index(model));
        }
        paths.forEach((type, path) -> pages.put(path, new Pages(new Links(paths, path), slots).page(type)));
        slots.usesByPage()
                .forEach((path, uses) -> pages.put(path, new Pages(new Links(paths, path), slots).slotPage(uses)));
        return pages;
    }

    private String index(Model model) {
        blocks.add("# Reference");
        List<String> roots =
                model.documents().stream().map(it -> links.type(it.type())).toList();
        list("A document is", roots, " or ");
        Map<String, List<Definition>> bySchema = model.definitions().stream()
                .filter(links::hasPage)
                .sorted(Comparator.comparing(Definition::simpleName))
                .collect(Collectors.groupingBy(type -> type.origin().name(), TreeMap::new, Collectors.toList()));
        bySchema.forEach((schema, types) -> {
            blocks.add("## " + Markdown.code(schema));
            blocks.add(Markdown.table(
                    List.of("Name", "Kind", "Description"),
                    types.stream()
                            .map(type -> List.of(links.type(type), kindOf(type), Markdown.summary(type.description())))
                            .toList()));
            Diagram.of(types).ifPresent(blocks::add);
        });
        if (!slots.usesByPage().isEmpty()) {
            blocks.add("## Slots");
            blocks.add(Markdown.table(
                    List.of("Name", "Description"),
                    slots.usesByPage().values().stream()
                            .map(uses -> List.of(nameOf(uses.get(0).slot()), Markdown.summary(descriptionOf(uses))))
                            .toList()));
        }
        return text();
    }

    private String page(Definition type) {
        blocks.add("# " + Markdown.text(type.simpleName()));
        blocks.add("%s%s of %s. See the %s."
                .formatted(
                        type.isDeprecated() ? "**Deprecated.** " : "",
                        kindOf(type),
                        Markdown.code(type.origin().name()),
                        links.index()));
        blocks.addAll(Markdown.paragraphs(type.description()));
        list(
                "Its URI is",
                SlotPages.uriOf(type, type.schema()).map(Markdown::code).stream()
                        .toList(),
                "");
        if (type instanceof ClassDef owner) {
            classBody(owner);
        } else if (type instanceof EnumDef values) {
            blocks.add(Markdown.table(
                    List.of("Value", "Description"),
                    values.constants().stream()
                            .map(it -> List.of(Markdown.code(it.text()), described(it.description(), it.deprecated())))
                            .toList()));
        } else {
            list(
                    "It is",
                    ((UnionDef) type).alternatives().stream().map(links::type).toList(),
                    " or ");
        }
        return text();
    }

    private void classBody(ClassDef type) {
        list("It inherits from", type.supertypes().stream().map(links::type).toList(), " and ");
        list("It is inherited by", type.subtypes().stream().map(links::type).toList(), " and ");
        Constraints constraints = new Constraints(type);
        List<List<String>> rows = new ArrayList<>();
        for (Property slot : type.slots()) {
            rows.add(List.of(
                    slot.isExtras() ? "*other keys*" : nameOf(slot),
                    links.typeOf(slot),
                    slot.isRequired() || slot.presence() == Property.Presence.REQUIRED_OR_NULL ? "yes" : "no",
                    String.join("; ", constraints.of(slot)),
                    described(slot.description(), slot.isDeprecated())));
        }
        if (!rows.isEmpty()) {
            blocks.add("## Fields");
            blocks.add(Markdown.table(List.of("Field", "Type", "Required", "Constraints", "Description"), rows));
        }
        List<String> rules = constraints.ofClass();
        if (!rules.isEmpty()) {
            blocks.add("## Rules");
            blocks.add(rules.stream().map(rule -> "- " + rule).collect(Collectors.joining("\n")));
        }
        Diagram.of(List.of(type)).ifPresent(diagram -> blocks.add("## Diagram\n\n" + diagram));
    }

    private String slotPage(List<SlotPages.Use> uses) {
        blocks.add("# " + Markdown.text(uses.get(0).slot().key()));
        blocks.add("Slot. See the " + links.index() + ".");
        String description = descriptionOf(uses);
        blocks.addAll(Markdown.paragraphs(description));
        list(
                "Its URI is",
                uses.stream()
                        .flatMap(use -> use.uri().stream())
                        .distinct()
                        .map(Markdown::code)
                        .toList(),
                " or ");
        blocks.add("## Classes that have it");
        blocks.add(Markdown.table(
                List.of("Class", "Type", "Required", "Constraints", "Description there"),
                uses.stream()
                        .sorted(Comparator.comparing(use -> use.owner().simpleName()))
                        .map(use -> List.of(
                                links.type(use.owner()),
                                links.typeOf(use.slot()),
                                use.slot().isRequired() ? "yes" : "no",
                                String.join("; ", new Constraints(use.owner()).of(use.slot())),
                                described(
                                        use.slot().description().equals(description)
                                                ? ""
                                                : use.slot().description(),
                                        use.slot().isDeprecated())))
                        .toList()));
        return text();
    }

    /** Returns the description in the most general class that has the slot. */
    private static String descriptionOf(List<SlotPages.Use> uses) {
        return uses.stream()
                .filter(use -> !use.slot().description().isEmpty())
                .min(Comparator.comparingInt(use -> use.owner().ancestors().size()))
                .map(use -> use.slot().description())
                .orElse("");
    }

    private String nameOf(Property slot) {
        String name = Markdown.code(slot.key());
        return slots.pageOf(slot).map(page -> links.link(name, page)).orElse(name);
    }

    private void list(String lead, List<String> items, String conjunction) {
        if (!items.isEmpty()) {
            String start = String.join(", ", items.subList(0, items.size() - 1));
            blocks.add(lead + " " + start + (start.isEmpty() ? "" : conjunction) + items.get(items.size() - 1) + ".");
        }
    }

    private static String described(String description, boolean deprecated) {
        return ((deprecated ? "**Deprecated.** " : "") + Markdown.text(description)).strip();
    }

    private static String kindOf(Definition type) {
        if (type instanceof ClassDef owner) {
            return owner.isInterface() ? "Mixin" : owner.isConcrete() ? "Class" : "Abstract class";
        }
        return type instanceof EnumDef ? "Enum" : "Union";
    }

    private String text() {
        return String.join("\n\n", blocks) + "\n";
    }
}
