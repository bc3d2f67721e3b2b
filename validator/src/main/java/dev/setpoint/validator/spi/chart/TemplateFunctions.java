package dev.setpoint.validator.spi.chart;

import dev.setpoint.validator.spi.chart.Referents.Bag;
import java.util.List;
import java.util.stream.Stream;

/** Says where the functions of a template pass values on to. One that is not listed takes its arguments whole. */
final class TemplateFunctions {
    private TemplateFunctions() {}

    static Referents apply(String name, List<Referents> arguments) {
        Referents first = arguments.isEmpty() ? Referents.NOTHING : arguments.get(0);
        Referents last = arguments.isEmpty() ? Referents.NOTHING : arguments.get(arguments.size() - 1);
        List<Referents> rest = arguments.stream().skip(1).toList();
        return switch (withoutMust(name)) {
            case "default", "coalesce", "and", "or" -> Referents.anyOf(arguments);
            case "ternary" -> Referents.anyOf(arguments.stream().limit(2).toList());
            case "required", "toYaml", "fromYaml", "toJson", "fromJson" -> last;
            case "omit", "unset" -> first;
            case "not", "empty", "fail" -> Referents.COMPUTED;
            case "kindIs", "kindOf", "typeIs", "typeOf", "typeIsLike" -> {
                last.places().forEach(KnownValue::markKindTested);
                yield Referents.COMPUTED;
            }
            case "hasKey" -> {
                first.lookUp(last);
                yield Referents.COMPUTED;
            }
            case "keys", "len" -> {
                arguments.forEach(Referents::elements);
                yield Referents.COMPUTED;
            }
            case "index", "get" -> lookUp(first, rest);
            case "dig" -> dig(arguments);
            case "pluck" -> listOf(Referents.anyOf(rest).lookUp(first));
            case "pick" ->
                dict(rest.stream()
                        .flatMap(key -> Stream.of(key, first.lookUp(key)))
                        .toList());
            case "dict" -> dict(arguments);
            case "list", "tuple" -> list(arguments);
            case "first", "last" -> first.elements();
            case "append", "prepend", "push" -> listOf(first.elements().or(last));
            case "concat", "values", "uniq", "compact", "rest", "initial", "reverse" ->
                listOf(Referents.anyOf(arguments).elements());
            case "deepCopy" -> merge(dict(List.of()), first);
            case "merge", "mergeOverwrite" -> merge(first, Referents.anyOf(rest));
            case "set" -> set(first, rest.isEmpty() ? Referents.COMPUTED : rest.get(0), last);
            case "splitList", "split" -> first.texts().contains(".") ? last.splitAtDots() : takeWhole(arguments);
            default -> takeWhole(arguments);
        };
    }

    private static String withoutMust(String name) {
        return name.matches("must[A-Z].*") ? Character.toLowerCase(name.charAt(4)) + name.substring(5) : name;
    }

    private static Referents takeWhole(List<Referents> arguments) {
        return Referents.anyOf(arguments).consume();
    }

    private static Referents lookUp(Referents start, List<Referents> keys) {
        return keys.stream().reduce(start, Referents::lookUp);
    }

    /** The keys come first, then a default, and then the mapping. */
    private static Referents dig(List<Referents> arguments) {
        int keys = arguments.size() - 2;
        return keys < 0
                ? Referents.COMPUTED
                : lookUp(arguments.get(keys + 1), arguments.subList(0, keys)).or(arguments.get(keys));
    }

    private static Referents dict(List<Referents> pairs) {
        Bag bag = new Bag(false);
        for (int i = 0; i + 1 < pairs.size(); i += 2) {
            bag.put(pairs.get(i), pairs.get(i + 1));
        }
        return Referents.of(bag);
    }

    private static Referents list(List<Referents> items) {
        Bag bag = new Bag(false);
        for (int i = 0; i < items.size(); i++) {
            bag.members.put(Integer.toString(i), items.get(i));
        }
        return Referents.of(bag);
    }

    private static Referents listOf(Referents items) {
        return dict(List.of(Referents.COMPUTED, items));
    }

    private static Referents merge(Referents target, Referents sources) {
        target.bags().forEach(bag -> bag.merged = bag.merged.or(sources));
        loseUnlessLocal(target, sources);
        return target.or(sources);
    }

    private static Referents set(Referents target, Referents key, Referents value) {
        target.bags().forEach(bag -> bag.put(key, value));
        loseUnlessLocal(target, value);
        return target;
    }

    /** What is written into the values, or into {@code $}, may be read by any template under another name. */
    private static void loseUnlessLocal(Referents target, Referents written) {
        if (target.computed()
                || !target.places().isEmpty()
                || target.bags().stream().anyMatch(bag -> bag.isContext)) {
            written.forEachPlace(KnownValue::lostSightOf);
        }
    }
}
