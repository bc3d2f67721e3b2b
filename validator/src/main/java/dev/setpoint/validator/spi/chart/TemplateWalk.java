package dev.setpoint.validator.spi.chart;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Goes once through a template's actions, into every branch, and follows what {@code .} and each variable stand for. */
final class TemplateWalk {
    /** Like {@code AsMap}, these are methods of {@code .Values} and no keys, so they are taken to give the values. */
    private static final Set<String> METHODS = Set.of("YAML", "Table", "PathValue");

    private final Functions functions;
    private final Deque<Block> blocks = new ArrayDeque<>();
    private List<String> words = List.of();
    private int at;
    private Referents printed = Referents.COMPUTED;

    /** Gives the result of calling a function. */
    interface Functions {
        Referents call(String name, List<Referents> arguments);
    }

    private record Block(Referents dot, Map<String, Referents> variables, boolean inLoop) {}

    TemplateWalk(Referents dot, Functions functions) {
        this.functions = functions;
        blocks.push(new Block(dot, new HashMap<>(Map.of("$", dot)), false));
    }

    /** Returns what the actions print. */
    Referents walk(List<List<String>> actions) {
        for (List<String> action : actions) {
            words = action;
            at = 0;
            action();
        }
        return printed;
    }

    private void action() {
        if (take("end")) {
            close();
        } else if (take("else")) {
            Block before = close();
            blocks.push(new Block(block().dot, before.variables, before.inLoop));
            if (take("with")) {
                narrow(declaration(false));
            } else if (take("if")) {
                declaration(false);
            }
        } else if (take("if")) {
            open(false);
            declaration(false);
        } else if (take("with")) {
            open(false);
            narrow(declaration(false));
        } else if (take("range")) {
            open(true);
            narrow(declaration(true));
        } else if (assignmentSign() >= 0) {
            declaration(false);
        } else {
            printed = printed.or(pipeline().consume());
        }
    }

    /** Reads a pipeline, and gives its value to the variables before it, if there are any. */
    private Referents declaration(boolean ofRange) {
        int sign = assignmentSign();
        List<String> names = words.subList(at, Math.max(at, sign));
        at = Math.max(at, sign + 1);
        Referents value = ofRange ? pipeline().elements() : pipeline();
        for (int i = 0; i < names.size(); i++) {
            Referents given = i == names.size() - 1 ? value : Referents.COMPUTED;
            if (words.get(sign).equals("=")) {
                assign(names.get(i), given);
            } else {
                block().variables.put(names.get(i), given);
            }
        }
        return value;
    }

    private int assignmentSign() {
        int next = at;
        while (next < words.size() && words.get(next).startsWith("$")) {
            next++;
        }
        return next > at && next < words.size() && List.of(":=", "=").contains(words.get(next)) ? next : -1;
    }

    /** The variable keeps its old meaning too, since the branch may not be taken, unless it has walked a dotted path. */
    private void assign(String name, Referents value) {
        Map<String, Referents> variables = scopeOf(name);
        Referents old = variables.getOrDefault(name, Referents.NOTHING);
        if (block().inLoop && !value.split()) {
            // A loop that steps down into its own variable, and not along such a path, goes to any depth.
            value.places().stream()
                    .filter(place -> old.places().stream().anyMatch(place::isBelow))
                    .forEach(KnownValue::takenWhole);
        }
        variables.put(name, block().inLoop && value.split() ? value : old.or(value));
    }

    private Referents pipeline() {
        Referents value = command(null);
        while (take("|")) {
            value = command(value);
        }
        return value;
    }

    private Referents command(@Nullable Referents piped) {
        String function = at < words.size() && isFunction(words.get(at)) ? words.get(at++) : null;
        List<Referents> arguments = new ArrayList<>();
        while (at < words.size() && !words.get(at).equals("|") && !words.get(at).startsWith(")")) {
            arguments.add(operand());
        }
        if (piped != null) {
            arguments.add(piped);
        }
        return function == null && arguments.size() == 1
                ? arguments.get(0)
                : functions.call(Objects.requireNonNullElse(function, ""), arguments);
    }

    private Referents operand() {
        String word = words.get(at++);
        if (word.startsWith("\"")) {
            return Referents.ofText(word.substring(1));
        } else if (word.equals("(")) {
            Referents inner = pipeline();
            return at < words.size() ? fields(inner, words.get(at++)) : inner;
        } else if (word.startsWith("$")) {
            String name = word.split("\\.", 2)[0];
            return fields(scopeOf(name).getOrDefault(name, Referents.COMPUTED), word);
        } else if (word.startsWith(".")) {
            return fields(block().dot, word);
        }
        return isFunction(word) ? functions.call(word, List.of()) : Referents.ofText(word);
    }

    private static Referents fields(Referents start, String word) {
        Referents value = start;
        String[] names = word.split("\\.", -1);
        for (int i = 1; i < names.length; i++) {
            boolean isMethod =
                    names[i].equals("AsMap") || (names[i - 1].equals("Values") && METHODS.contains(names[i]));
            value = names[i].isEmpty() || isMethod ? value : value.field(names[i]);
        }
        return value;
    }

    private static boolean isFunction(String word) {
        return Character.isLetter(word.charAt(0));
    }

    private Map<String, Referents> scopeOf(String variable) {
        return blocks.stream()
                .map(Block::variables)
                .filter(variables -> variables.containsKey(variable))
                .findFirst()
                .orElse(block().variables);
    }

    private Block block() {
        return blocks.element();
    }

    private void open(boolean loop) {
        blocks.push(new Block(block().dot, new HashMap<>(), loop || block().inLoop));
    }

    private void narrow(Referents dot) {
        Block block = blocks.pop();
        blocks.push(new Block(dot, block.variables, block.inLoop));
    }

    private Block close() {
        return blocks.size() > 1 ? blocks.pop() : block();
    }

    private boolean take(String word) {
        boolean found = at < words.size() && words.get(at).equals(word);
        at += found ? 1 : 0;
        return found;
    }
}
