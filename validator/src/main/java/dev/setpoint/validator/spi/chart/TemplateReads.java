package dev.setpoint.validator.spi.chart;

import dev.setpoint.validator.spi.chart.Referents.Bag;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Marks the values that a chart's templates read, by following each from {@code .Values} through variables, helpers and
 * the mappings that are handed to them. Whatever cannot be followed counts as read whole.
 */
final class TemplateReads {
    /** Helpers that call each other can take exponential time. Past this, the chart is taken to read everything. */
    private static final int MOST_ACTIONS = 5_000_000;

    private static final Set<String> OPENERS = Set.of("if", "with", "range");

    /** Helm has one namespace of helpers for a chart and all its subcharts. */
    private final Map<String, List<Body>> helpers = new LinkedHashMap<>();

    private final List<Body> entryPoints = new ArrayList<>();
    private final Set<String> called = new HashSet<>();
    private final Set<String> running = new HashSet<>();
    private final Map<Call, Referents> printedBy = new HashMap<>();
    private Referents givenToComputedNames = Referents.NOTHING;
    private long actionsLeft = MOST_ACTIONS;
    private boolean metLookup;
    private boolean callsLookup;

    /** Some actions, and the {@code $} of the chart that they belong to. */
    private record Body(List<List<String>> actions, Referents context) {}

    private record Call(String helper, Referents argument) {}

    TemplateReads(ChartSource chart, KnownValue values) {
        collect(chart, values, null);
        try {
            entryPoints.forEach(body -> walk(body, body.context).forEachPlace(KnownValue::takenWhole));
            callsLookup = metLookup;
            // A helper that nothing calls by name may be called by a computed one, or from a value that goes to `tpl`.
            // That is only a doubt, so one that prints all the values does not silence the chart.
            helpers.forEach((name, bodies) -> {
                if (!called.contains(name)) {
                    bodies.forEach(body -> walk(body, body.context.or(givenToComputedNames)));
                }
            });
        } catch (StackOverflowError tooDeep) {
            actionsLeft = -1;
        }
        if (actionsLeft < 0) {
            values.takenWhole();
        }
    }

    boolean callsLookup() {
        return callsLookup;
    }

    /** Gathers the templates of a chart and its subcharts, and returns its {@code $}. */
    private Referents collect(ChartSource chart, KnownValue values, @Nullable Referents outer) {
        values.markChartRoot();
        Bag subcharts = new Bag(true);
        Bag dollar = new Bag(true);
        dollar.members.put("Values", Referents.of(values));
        dollar.members.put("Subcharts", Referents.of(subcharts));
        List.of("Chart", "Release", "Capabilities", "Files", "Template")
                .forEach(builtIn -> dollar.members.put(builtIn, Referents.COMPUTED));
        Referents context = chart.isLibrary() && outer != null ? outer : Referents.of(dollar);
        for (ChartSource.Subchart subchart : chart.subcharts()) {
            if (subchart.chart() != null) {
                subcharts.members.put(subchart.key(), collect(subchart.chart(), values.key(subchart.key()), context));
            }
        }
        for (String path : chart.files().paths()) {
            if (path.startsWith("templates/")) {
                add(chart.files().text(path), context);
            } else if (!path.startsWith("charts/") && !path.startsWith("values.") && !path.endsWith(".md")) {
                addIfForTpl(chart.files().text(path), context);
            }
        }
        addDefaults(chart.defaults(), context);
        return Referents.of(dollar);
    }

    private void addDefaults(JsonNode defaults, Referents context) {
        if (defaults.isString()) {
            addIfForTpl(defaults.asString(), context);
        }
        defaults.forEach(inner -> addDefaults(inner, context));
    }

    /** Other template languages have the same braces, but not these words. */
    private void addIfForTpl(String text, Referents context) {
        if (text.contains(".Values") || text.contains("include \"") || text.contains("template \"")) {
            add(text, context);
        }
    }

    /** Files each {@code define} under its name, and the rest as an entry point. */
    private void add(String template, Referents context) {
        Body file = new Body(new ArrayList<>(), context);
        Deque<Body> open = new ArrayDeque<>(List.of(file));
        for (List<String> action : TemplateActions.of(template)) {
            action.stream()
                    .filter(word -> word.startsWith("\"") && word.contains("{{"))
                    .forEach(literal -> addIfForTpl(literal, context));
            String keyword = action.get(0);
            Body current = open.element();
            if (action.size() > 1 && (keyword.equals("define") || keyword.equals("block"))) {
                if (keyword.equals("block")) {
                    current.actions.add(action);
                }
                open.push(new Body(new ArrayList<>(), context));
                helpers.computeIfAbsent(action.get(1).substring(1), name -> new ArrayList<>())
                        .add(open.element());
                continue;
            }
            current.actions.add(action);
            if (OPENERS.contains(keyword)) {
                open.push(current);
            } else if (keyword.equals("end") && open.size() > 1) {
                open.pop();
            }
        }
        entryPoints.add(file);
    }

    private Referents walk(Body body, Referents dot) {
        actionsLeft -= body.actions.size();
        return actionsLeft < 0 ? Referents.COMPUTED : new TemplateWalk(dot, this::call).walk(body.actions);
    }

    private Referents call(String function, List<Referents> arguments) {
        metLookup |= function.equals("lookup");
        if (arguments.isEmpty()
                || !List.of("include", "template", "block", "tpl").contains(function)) {
            return TemplateFunctions.apply(function, arguments);
        }
        Referents first = arguments.get(0);
        Referents argument = Referents.anyOf(arguments.subList(1, arguments.size()));
        if (function.equals("tpl")) {
            handToText(argument);
            return first.or(Referents.COMPUTED);
        }
        if (first.isLiteral()) {
            return Referents.anyOf(
                    first.texts().stream().map(name -> include(name, argument)).toList());
        }
        argument.forEachPlace(KnownValue::lostSightOf);
        givenToComputedNames = givenToComputedNames.or(argument);
        return Referents.COMPUTED;
    }

    /** A text may name anything in its context. Only what the chart's own texts name under {@code .Values} is known. */
    private static void handToText(Referents context) {
        Set<KnownValue> asValues = new HashSet<>();
        context.bags()
                .forEach(bag -> asValues.addAll(
                        bag.members.getOrDefault("Values", Referents.NOTHING).places()));
        context.forEachPlace(place -> {
            if (!place.isChartRoot() || !asValues.contains(place)) {
                place.lostSightOf();
            }
        });
    }

    private Referents include(String name, Referents argument) {
        List<Body> bodies = helpers.get(name);
        Call call = new Call(name, argument);
        called.add(name);
        if (bodies == null) {
            argument.forEachPlace(KnownValue::lostSightOf);
            argument.or(argument.elements()).field("Values").places().forEach(KnownValue::lostSightOf);
        } else if (!running.add(name)) {
            argument.forEachPlace(TemplateReads::takeUnlessTop);
        } else {
            // A bag may have changed since the last call with it.
            if (!printedBy.containsKey(call) || argument.bags().stream().anyMatch(bag -> !bag.isContext)) {
                printedBy.put(
                        call,
                        Referents.anyOf(bodies.stream()
                                .map(body -> walk(body, argument))
                                .toList()));
            }
            running.remove(name);
        }
        return printedBy.getOrDefault(call, Referents.COMPUTED);
    }

    private static void takeUnlessTop(KnownValue place) {
        if (!place.isChartRoot()) {
            place.takenWhole();
        }
    }
}
