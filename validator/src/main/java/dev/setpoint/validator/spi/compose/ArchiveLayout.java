package dev.setpoint.validator.spi.compose;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.spi.archive.FileTree;
import dev.setpoint.validator.spi.archive.Tarball;
import java.util.ArrayList;
import java.util.List;

/** Margo's rules for a Compose archive: one folder with a {@code compose.yaml}, nothing outside it, and no secrets. */
final class ArchiveLayout {
    static final String MAIN_FILE = "compose.yaml";

    private ArchiveLayout() {}

    /** Names the first entry that breaks each rule. */
    static List<String> faults(List<Tarball.Entry> entries, List<String> secretFiles) {
        List<String> faults = new ArrayList<>();
        entries.stream()
                .filter(ArchiveLayout::escapes)
                .findFirst()
                .ifPresent(entry -> faults.add("the path " + Words.quote(entry.name()) + " is absolute or has `..`"));
        List<Tarball.Entry> inside =
                entries.stream().filter(entry -> !escapes(entry)).toList();
        List<String> tops = inside.stream().map(ArchiveLayout::topOf).distinct().toList();
        if (tops.size() != 1 || inside.stream().noneMatch(entry -> entry.name().contains("/"))) {
            faults.add("it has " + Words.allOf(tops) + " at its top, and not one folder");
        } else if (FileTree.of(inside).bytes(tops.get(0) + "/" + MAIN_FILE).isEmpty()) {
            faults.add("its top folder has no file named `" + MAIN_FILE + "`");
        }
        inside.stream()
                .filter(ArchiveLayout::linksOut)
                .findFirst()
                .ifPresent(link -> faults.add("the link " + Words.quote(link.name()) + " leads out of its folder"));
        if (!secretFiles.isEmpty()) {
            faults.add("it holds the secret file " + Words.quote(secretFiles.get(0)));
        }
        return List.copyOf(faults);
    }

    private static boolean escapes(Tarball.Entry entry) {
        String name = entry.name().replace('\\', '/');
        return name.startsWith("/") || ("/" + name + "/").contains("/../");
    }

    private static boolean linksOut(Tarball.Entry entry) {
        boolean isLink = entry.type() == Tarball.EntryType.SYMBOLIC_LINK || entry.type() == Tarball.EntryType.HARD_LINK;
        String top = entry.name().contains("/") ? topOf(entry) + "/" : "";
        return isLink
                && FileTree.targetOf(entry)
                        .filter(target -> (target + "/").startsWith(top))
                        .isEmpty();
    }

    private static String topOf(Tarball.Entry entry) {
        return entry.name().split("/", 2)[0];
    }
}
