package dev.setpoint.validator.spi.chart;

import dev.setpoint.validator.spi.chart.Provenance.Bag;
import java.util.List;
import java.util.stream.Stream;

/** Says where the functions of a template pass values on to. One that is not listed takes its arguments whole. */
final class TemplateFunctions {
    private TemplateFunctions() {}

    static Provenance apply(String name, List<Provenance> arguments) {
        Provenance first = arguments.isEmpty() ? Provenance.NOTHING : arguments.get(0);
        Provenance last = arguments.isEmpty() ? Provenance.NOTHING : arguments.get(arguments.size() - 1);
        List<Provenance> rest = arguments.stream().skip(1).toList();
        return switch (withoutMust(name)) {
            case "default", "coalesce", "and", "or" -> Provenance.anyOf(arguments);
            case "ternary" -> Provenance.anyOf(arguments.stream().limit(2).toList());
            case "required", "toYaml", "fromYaml", "toJson", "fromJson" -> last;
            case "omit", "unset" -> first;
            case "not", "empty", "len" -> Provenance.COMPUTED;
            case "kindIs", "kindOf", "typeIs", "typeOf", "typeIsLike" -> {
                last.places().forEach(KnownValue::markKindTested);
                yield Provenance.COMPUTED;
            }
            case "hasKey" -> {
                first.lookUp(last);
                yield Provenance.COMPUTED;
            }
            case "keys" -> {
                arguments.forEach(Provenance::elements);
                yield Provenance.COMPUTED;
            }
            case "index", "get" -> lookUp(first, rest);
            case "dig" -> dig(arguments);
            case "pluck" -> listOf(Provenance.anyOf(rest).lookUp(first));
            case "pick" ->
                dict(rest.stream()
                        .flatMap(key -> Stream.of(key, first.lookUp(key)))
                        .toList());
            case "dict" -> dict(arguments);
            case "list", "tuple" -> list(arguments);
            case "first", "last" -> first.elements();
            case "append", "prepend", "push" -> listOf(first.elements().or(last));
            case "concat", "values", "uniq", "compact", "rest", "initial", "reverse" ->
                listOf(Provenance.anyOf(arguments).elements());
            case "deepCopy" -> merge(dict(List.of()), first);
            case "merge", "mergeOverwrite" -> merge(first, Provenance.anyOf(rest));
            case "set" -> set(first, rest.isEmpty() ? Provenance.COMPUTED : rest.get(0), last);
            case "splitList", "split" -> first.texts().contains(".") ? last.splitAtDots() : takeWhole(arguments);
            default -> takeWhole(arguments);
        };
    }

    private static String withoutMust(String name) {
        return name.matches("must[A-Z].*") ? Character.toLowerCase(name.charAt(4)) + name.substring(5) : name;
    }

    private static Provenance takeWhole(List<Provenance> arguments) {
        arguments.forEach(argument -> argument.forEachPlace(KnownValue::takenWhole));
        return Provenance.COMPUTED;
    }

    private static Provenance lookUp(Provenance start, List<Provenance> keys) {
        return keys.stream().reduce(start, Provenance::lookUp);
    }

    /** The keys come first, then a default, and then the mapping. */
    private static Provenance dig(List<Provenance> arguments) {
        int keys = arguments.size() - 2;
        return keys < 0
                ? Provenance.COMPUTED
                : lookUp(arguments.get(keys + 1), arguments.subList(0, keys)).or(arguments.get(keys));
    }

    private static Provenance dict(List<Provenance> pairs) {
        Bag bag = new Bag(false);
        for (int i = 0; i + 1 < pairs.size(); i += 2) {
            bag.put(pairs.get(i), pairs.get(i + 1));
        }
        return Provenance.of(bag);
    }

    private static Provenance list(List<Provenance> items) {
        Bag bag = new Bag(false);
        for (int i = 0; i < items.size(); i++) {
            bag.members.put(Integer.toString(i), items.get(i));
        }
        return Provenance.of(bag);
    }

    private static Provenance listOf(Provenance items) {
        return dict(List.of(Provenance.COMPUTED, items));
    }

    private static Provenance merge(Provenance target, Provenance sources) {
        target.bags().forEach(bag -> bag.merged = bag.merged.or(sources));
        loseUnlessLocal(target, sources);
        return target.or(sources);
    }

    private static Provenance set(Provenance target, Provenance key, Provenance value) {
        target.bags().forEach(bag -> bag.put(key, value));
        loseUnlessLocal(target, value);
        return target;
    }

    /** What is written into the values, or into {@code $}, may be read by any template under another name. */
    private static void loseUnlessLocal(Provenance target, Provenance written) {
        if (target.computed()
                || !target.places().isEmpty()
                || target.bags().stream().anyMatch(bag -> bag.isContext)) {
            written.forEachPlace(KnownValue::lostSightOf);
        }
    }
}
