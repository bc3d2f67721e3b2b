package dev.setpoint.diff.internal.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What one line of a search takes to be true of a value of one kind. */
final class Assumptions {
    final ValueKind kind;

    /** The plain claims, each made or denied. */
    final List<Formula> literals = new ArrayList<>();

    private final Solver solver;
    private final Formulas formulas;
    private final Set<Formula> known = new HashSet<>();
    private List<List<Formula>> choices = new ArrayList<>();

    Assumptions(Solver solver, ValueKind kind) {
        this.solver = solver;
        this.formulas = solver.formulas;
        this.kind = kind;
    }

    Assumptions copy() {
        solver.effort.spend(known.size() / 4);
        Assumptions copy = new Assumptions(solver, kind);
        copy.literals.addAll(literals);
        copy.known.addAll(known);
        copy.choices.addAll(choices);
        return copy;
    }

    /** Returns the choices that are still open, each as the ways that are left to meet it. */
    List<List<Formula>> choices() {
        return choices;
    }

    /** Takes a formula to be true, and returns false if that is a plain contradiction. */
    boolean add(Formula formula) {
        solver.effort.spend(1);
        if (isFalse(formula)) {
            return false;
        } else if (isFalse(formulas.not(formula)) || !known.add(formula)) {
            return true;
        }
        Proposition claim = formula.subject();
        if (claim instanceof Proposition.All all) {
            return formula.isNegated()
                    ? choices.add(all.parts().stream().map(formulas::not).toList())
                    : all.parts().stream().allMatch(this::add);
        } else if (claim instanceof Proposition.Reference reference) {
            return add(formula.isNegated() ? formulas.not(formulas.target(reference)) : formulas.target(reference));
        } else if (claim instanceof Proposition.Between between) {
            return add(formula.isNegated() ? formulas.not(between.stronger()) : between.weaker());
        }
        return literals.add(formula);
    }

    /** Takes each choice that has only one way left, and returns false if one has none. */
    boolean propagate() {
        for (boolean changed = true; changed; ) {
            changed = false;
            List<List<Formula>> open = choices;
            choices = new ArrayList<>();
            for (List<Formula> choice : open) {
                solver.effort.spend(1 + choice.size() / 4);
                if (choice.stream().anyMatch(way -> isFalse(formulas.not(way)))) {
                    continue;
                }
                List<Formula> ways =
                        choice.stream().filter(way -> !isFalse(way)).toList();
                if (ways.size() > 1) {
                    choices.add(ways);
                } else if (ways.isEmpty() || !add(ways.get(0))) {
                    return false;
                }
                changed |= ways.size() == 1;
            }
        }
        return true;
    }

    private boolean isFalse(Formula formula) {
        if (formula.subject() instanceof Proposition.Kinds kinds) {
            return kinds.kinds().contains(kind) == formula.isNegated();
        }
        return (formula.isNegated() && !formula.subject().isAbout(kind)) || known.contains(formulas.not(formula));
    }
}
