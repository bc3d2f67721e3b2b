package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import io.fabric8.kubernetes.api.model.Quantity;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A node can promise more CPU and memory than it has, but not more devices or huge pages. */
final class ResourceRules {
    private static final RuleId NOT_EXACT = RuleId.of("resources.not-exact");
    private static final String HUGE_PAGES = "hugepages-";

    private ResourceRules() {}

    static void check(Node resources, Refusals refusals) {
        Node limits = resources.get("limits");
        Node requests = resources.get("requests");
        boolean hasOrdinary = Stream.of(limits, requests).anyMatch(part -> part.has("cpu") || part.has("memory"));
        boolean namesAreKnown = refusals.areSound(limits, requests);
        for (Node limit : limits.members()) {
            Optional<BigDecimal> amount = refusals.areSound(limit) ? Quantities.amount(limit) : Optional.empty();
            if (isDevice(limit)
                    && amount.filter(value -> !isMultiple(value, BigDecimal.ONE))
                            .isPresent()) {
                refusals.error(
                        NOT_EXACT,
                        limit,
                        nameOf(limit) + " counts whole devices, so it cannot be " + refusals.quote(limit),
                        "write a whole number");
            } else if (limit.name().startsWith(HUGE_PAGES) && amount.isPresent()) {
                checkHugePages(limit, amount.get(), hasOrdinary || !namesAreKnown, refusals);
            }
        }
        for (Node request : requests.members()) {
            if (namesAreKnown && (isDevice(request) || request.name().startsWith(HUGE_PAGES))) {
                checkExact(request, limits.get(request.name()), refusals);
            }
        }
    }

    /** The unit in which a container reads one of its own amounts. With 0 it is the default. */
    static void checkDivisor(Node reference, Refusals refusals) {
        Node divisor = reference.get("divisor");
        boolean isCpu = reference.get("resource").text().endsWith(".cpu");
        List<String> units =
                isCpu ? List.of("1m", "1") : List.of("1 1k 1M 1G 1T 1P 1E 1Ki 1Mi 1Gi 1Ti 1Pi 1Ei".split(" "));
        BigDecimal amount = Quantities.amount(divisor).orElse(BigDecimal.ZERO);
        if (amount.signum() != 0
                && refusals.areSound(reference)
                && units.stream()
                        .noneMatch(
                                unit -> new Quantity(unit).getNumericalAmount().compareTo(amount) == 0)) {
            refusals.error(
                    Refusals.CONFLICT,
                    divisor,
                    refusals.quote(divisor) + " is not a unit of " + refusals.quote(reference.get("resource")),
                    "use " + Words.anyOf(units));
        }
    }

    private static void checkExact(Node request, Node limit, Refusals refusals) {
        if (!limit.exists()) {
            refusals.error(
                    NOT_EXACT,
                    request.key(),
                    nameOf(request) + " has a request but no limit",
                    "move it to `limits`, which then also gives the request");
        } else if (Quantities.amount(request)
                        .orElse(BigDecimal.ZERO)
                        .compareTo(Quantities.amount(limit).orElse(BigDecimal.ZERO))
                != 0) {
            refusals.error(
                    NOT_EXACT,
                    request,
                    "the request for " + nameOf(request) + " must equal its limit, " + refusals.quote(limit),
                    "remove the request, or make the two equal");
        }
    }

    private static void checkHugePages(Node limit, BigDecimal amount, boolean hasOrdinary, Refusals refusals) {
        Node size = Derive.text(limit.name().substring(HUGE_PAGES.length()), limit);
        if (Quantities.amount(size)
                .filter(page -> page.signum() > 0 && isMultiple(amount, page))
                .isEmpty()) {
            refusals.error(
                    NOT_EXACT,
                    limit,
                    refusals.quote(limit) + " is not a whole number of " + nameOf(limit),
                    "write a multiple of the page's size");
        } else if (!hasOrdinary) {
            refusals.error(
                    Refusals.CONFLICT,
                    limit.key(),
                    "huge pages need an amount of `cpu` or `memory` too",
                    "add one of the two");
        }
    }

    private static boolean isDevice(Node amount) {
        return amount.name().contains("/") && !amount.name().contains("kubernetes.io/");
    }

    private static boolean isMultiple(BigDecimal amount, BigDecimal unit) {
        return amount.remainder(unit).signum() == 0;
    }

    /** An Akri broker writes a placeholder for the name. */
    private static String nameOf(Node amount) {
        return Words.quote(amount.origin().name());
    }
}
