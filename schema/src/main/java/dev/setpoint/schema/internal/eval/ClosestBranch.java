package dev.setpoint.schema.internal.eval;

import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Works out which branch of a failed union the writer meant, so that one mistake is not told once for each branch. */
final class ClosestBranch {
    private static final int WRONG_TAG = 1000;
    private static final int WRONG_SHAPE = 10;
    private static final int WRONG_MEMBER = 3;

    private final Failure union;
    private final Evaluator evaluator;
    private final SchemaModel model;
    private final Map<String, Boolean> tags = new HashMap<>();

    record Branch(JsonNode schema, List<Remark> remarks) {}

    /** Takes the failure of the union as a whole. */
    ClosestBranch(Failure union, Evaluator evaluator) {
        this.evaluator = evaluator;
        this.union = union;
        this.model = evaluator.model();
    }

    /** Returns the remarks that stand for the union, given the types of the branches that were not even tried. */
    List<Remark> choose(List<Branch> failed, Types untried) {
        Types otherTypes = untried;
        List<Branch> candidates = new ArrayList<>();
        for (Branch branch : failed) {
            Optional<Failure> wrongType = failures(branch)
                    .filter(failure -> failure.is("type") && isOnValue(failure))
                    .findFirst();
            if (wrongType.isPresent()) {
                otherTypes = otherTypes.or(Types.of(wrongType.get().expected()));
            } else {
                candidates.add(branch);
            }
        }
        if (candidates.isEmpty()) {
            return List.of(union.as("type", otherTypes.toJson()));
        }
        if (candidates.size() == 1) {
            return candidates.get(0).remarks();
        }
        return merged(candidates).<List<Remark>>map(List::of).orElseGet(() -> closest(candidates));
    }

    /** Returns one failure for all the branches, where none of them is closer than another. */
    private Optional<Failure> merged(List<Branch> candidates) {
        Optional<Failure> values = sharedChoice(candidates);
        if (values.isPresent()) {
            return values;
        }
        List<Failure> firsts =
                candidates.stream().flatMap(branch -> failures(branch).limit(1)).toList();
        if (union.node().children().isEmpty() && !union.node().isMapping()) {
            return Optional.of(union.withAlternatives(firsts));
        }
        if (candidates.stream().allMatch(this::lacksOnlyOneField)) {
            ArrayNode names = JsonNodeFactory.instance.arrayNode();
            firsts.stream().map(Failure::field).distinct().forEach(names::add);
            return Optional.of(names.size() == 1 ? firsts.get(0) : union.as(Failure.REQUIRED_ANY, names));
        }
        return union.schema().has("x-linkml-finding") && !union.schema().has("x-linkml-rule")
                ? Optional.of(union.withAlternatives(firsts))
                : Optional.empty();
    }

    private boolean lacksOnlyOneField(Branch branch) {
        List<Failure> failures = failures(branch).limit(2).toList();
        return failures.size() == 1 && failures.get(0).is("required") && isOnValue(failures.get(0));
    }

    /** Finds the value or tag that every branch refuses for values of its own, and allows them all in one failure. */
    private Optional<Failure> sharedChoice(List<Branch> candidates) {
        Map<Node, List<Failure>> byNode = new LinkedHashMap<>();
        for (Branch branch : candidates) {
            Set<Node> seen = new HashSet<>();
            failures(branch)
                    .filter(failure -> isChoice(failure) && (isOnValue(failure) || isOnMember(failure)))
                    .filter(failure -> seen.add(failure.node()))
                    .forEach(failure -> byNode.computeIfAbsent(failure.node(), node -> new ArrayList<>())
                            .add(failure));
        }
        for (List<Failure> refusals : byNode.values()) {
            Failure first = refusals.get(0);
            boolean differ =
                    refusals.stream().anyMatch(other -> !other.expected().equals(first.expected()));
            if (refusals.size() == candidates.size() && differ) {
                return Optional.of((isOnValue(first) ? union : first).as("enum", evaluator.allValues(refusals)));
            }
        }
        return Optional.empty();
    }

    private List<Remark> closest(List<Branch> candidates) {
        Branch best = candidates.get(0);
        long least = Long.MAX_VALUE;
        for (Branch branch : candidates) {
            // Between equals, the branch that knows more of the written fields wins.
            long distance = (distance(branch, candidates) << Integer.SIZE) - knownFields(branch);
            if (distance < least) {
                least = distance;
                best = branch;
            }
        }
        return best.remarks();
    }

    /** Mistakes further in say little about which branch was meant, so together they weigh less than one in its shape. */
    private long distance(Branch branch, List<Branch> candidates) {
        long shape = 0;
        long inside = 0;
        for (Failure failure : failures(branch).toList()) {
            if (isOnValue(failure)) {
                shape += WRONG_SHAPE;
            } else if (isOnMember(failure) && isChoice(failure) && isTag(failure, candidates)) {
                shape += WRONG_TAG;
            } else {
                inside += isOnMember(failure) && !failure.isMissingField() && !failure.isUnknownField()
                        ? WRONG_MEMBER
                        : 1;
            }
        }
        return shape + Math.min(inside, WRONG_SHAPE - 1);
    }

    /** A member tells the branches apart if more than one of them has a choice of values for it. */
    private boolean isTag(Failure failure, List<Branch> candidates) {
        String name = failure.node().name();
        return tags.computeIfAbsent(
                name,
                same -> candidates.stream()
                                .filter(branch -> hasChoiceFor(branch.schema(), name))
                                .limit(2)
                                .count()
                        > 1);
    }

    private boolean hasChoiceFor(JsonNode schema, String field) {
        return model.forms(schema).stream()
                .flatMap(form -> model.forms(form.schema().path("properties").path(field)).stream())
                .anyMatch(form -> form.schema().has("enum") || form.schema().has("const"));
    }

    private long knownFields(Branch branch) {
        Set<String> fields = model.fields(branch.schema());
        return union.node().members().stream()
                .filter(member -> fields.contains(member.name()))
                .count();
    }

    private Stream<Failure> failures(Branch branch) {
        return branch.remarks().stream()
                .filter(remark -> remark instanceof Failure failure && failure.isWarning() == union.isWarning())
                .map(Failure.class::cast);
    }

    private boolean isOnValue(Failure failure) {
        return failure.node().equals(union.node());
    }

    private boolean isOnMember(Failure failure) {
        return union.node().isMapping() && failure.node().parent().equals(union.node());
    }

    private static boolean isChoice(Failure failure) {
        return failure.is("enum") || failure.is("const");
    }
}
