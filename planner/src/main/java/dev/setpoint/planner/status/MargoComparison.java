package dev.setpoint.planner.status;

import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.planner.status.MargoFacts.Copy;
import dev.setpoint.planner.status.MargoFacts.Publication;
import dev.setpoint.schema.Report;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets Margo's deployments and manifests against the statuses. Every map here is by a deployment's identity or by device. */
final class MargoComparison {
    private static final BinaryOperator<Publication> NEWER =
            BinaryOperator.maxBy(Comparator.comparing(Publication::version));

    private final MargoFacts facts;
    private final Map<String, List<Copy>> copies;
    private final Map<String, List<Observation>> reports;
    private final Map<String, Publication> ofDevice = new HashMap<>();
    private final Map<String, Publication> listing = new HashMap<>();
    private final Set<String> everListed = new HashSet<>();

    MargoComparison(MargoFacts facts) {
        this.facts = facts;
        copies = facts.copies.stream()
                .collect(Collectors.groupingBy(copy -> copy.claim().name(), LinkedHashMap::new, Collectors.toList()));
        reports = facts.reports.stream()
                .collect(Collectors.groupingBy(report -> report.id().toLowerCase(Locale.ROOT)));
        for (Publication manifest : facts.manifests) {
            everListed.addAll(manifest.digests().keySet());
            devicesOf(manifest).forEach(device -> ofDevice.merge(device, manifest, NEWER));
        }
        for (Publication manifest : facts.manifests) {
            boolean superseded = devicesOf(manifest).stream()
                    .anyMatch(device ->
                            ofDevice.getOrDefault(device, manifest).version().compareTo(manifest.version()) > 0);
            if (!superseded) {
                manifest.digests().keySet().forEach(identity -> listing.merge(identity, manifest, NEWER));
            }
        }
    }

    List<StatusEntry> entries() {
        Set<String> identities = new TreeSet<>(copies.keySet());
        identities.addAll(listing.keySet());
        identities.addAll(reports.keySet());
        List<StatusEntry> entries = new ArrayList<>();
        identities.forEach(identity -> addEntries(identity, entries));
        return entries;
    }

    /** Finds the deployments that share an id and are no copies of each other. */
    Report duplicates() {
        List<TakenName> claims = new ArrayList<>();
        copies.forEach((identity, all) -> {
            Set<String> digests = new HashSet<>();
            List<Copy> own = all.stream()
                    .filter(copy -> !copy.isBundled() && digests.add(copy.digest()))
                    .toList();
            boolean oneDevice = own.stream().map(Copy::device).distinct().count() == 1;
            own.stream()
                    .filter(copy -> !(oneDevice && isListed(copy, listing.get(identity))))
                    .forEach(copy -> claims.add(copy.claim()));
        });
        return TakenName.clashes(claims);
    }

    private void addEntries(String identity, List<StatusEntry> entries) {
        List<Copy> all = copies.getOrDefault(identity, List.of());
        Publication listed = listing.get(identity);
        // A device can only run what has been published, so that is what its report is set against.
        Optional<Copy> copy = all.stream()
                .min(Comparator.comparing((Copy each) -> !isListed(each, listed))
                        .thenComparing(Copy::isBundled));
        boolean wanted =
                listed != null || all.stream().anyMatch(each -> !each.isBundled() || !everListed.contains(identity));
        String target = copy.map(Copy::device)
                .filter(device -> !device.isEmpty())
                .orElse(listed == null ? "" : listed.device());

        Observation own = null;
        Map<String, Observation> strays = new LinkedHashMap<>();
        for (Observation report : reports.getOrDefault(identity, List.of())) {
            if (wanted && isFrom(report, target)) {
                own = own == null ? report : later(own, report);
            } else {
                strays.merge(report.device().isEmpty() ? target : report.device(), report, MargoComparison::later);
            }
        }
        if (wanted) {
            Observation report = own == null ? Observation.NONE : own;
            String device = report.device().isEmpty() ? target : report.device();
            Publication manifest = listed != null ? listed : ofDevice.get(target);
            BigInteger version = manifest == null ? null : manifest.version();
            boolean unpublished =
                    manifest != null && all.stream().anyMatch(each -> !each.isBundled() && !isListed(each, listed));
            Wish wish = copy.map(known -> new Wish(
                            known.id(),
                            known.application(),
                            facts.versionOf(known),
                            known.claim().file(),
                            version,
                            unpublished))
                    .orElseGet(
                            () -> new Wish(identity, "", "", manifest == null ? "" : manifest.file(), version, false));
            boolean outdated = version != null
                    && report.adopted() != null
                    && report.adopted().compareTo(version) < 0;
            entries.add(new StatusEntry(device, report.state(outdated), wish, report));
        }
        strays.forEach((device, report) -> {
            if (report.progress() != null) {
                Publication manifest = ofDevice.get(device);
                Wish gone = new Wish(
                        report.id(),
                        copy.map(Copy::application).orElse(""),
                        "",
                        "",
                        manifest == null ? null : manifest.version(),
                        false);
                entries.add(new StatusEntry(device, RunState.UNWANTED, gone, report));
            }
        });
    }

    /** A manifest names no device: it belongs to those whose deployments it lists. */
    private Set<String> devicesOf(Publication manifest) {
        Stream<String> ofDeployments = manifest.digests().keySet().stream().flatMap(identity -> {
            List<Copy> all = copies.getOrDefault(identity, List.of());
            // A deployment that has moved since has a copy for each of two devices.
            List<Copy> exact =
                    all.stream().filter(copy -> isListed(copy, manifest)).toList();
            return (exact.isEmpty() ? all : exact).stream().map(Copy::device);
        });
        return Stream.concat(ofDeployments, Stream.of(manifest.device()))
                .filter(device -> !device.isEmpty())
                .collect(Collectors.toSet());
    }

    /** A status has no time. Of two that adopted the same manifest, the one that was given later counts. */
    private static Observation later(Observation first, Observation second) {
        return first.adopted() != null
                        && (second.adopted() == null || first.adopted().compareTo(second.adopted()) > 0)
                ? first
                : second;
    }

    private static boolean isListed(Copy copy, @Nullable Publication manifest) {
        return manifest != null
                && copy.digest().equals(manifest.digests().get(copy.claim().name()));
    }

    /** Only a gateway has to name the device in a report, and with a star for the child it has chosen one. */
    private static boolean isFrom(Observation report, String target) {
        return report.device().isEmpty()
                || target.isEmpty()
                || report.device().equals(target)
                || (target.endsWith("/*")
                        && (report.device() + "/").startsWith(target.substring(0, target.length() - 1)));
    }
}
