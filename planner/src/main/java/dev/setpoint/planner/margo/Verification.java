package dev.setpoint.planner.margo;

import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.DEPLOYMENT_ID;
import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.SIZE_BYTES;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.archive.Tarball;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Manifest;
import dev.setpoint.validator.spi.names.margo.DeploymentEntryFields;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds the parts of one bundle to its manifest. It does not validate deployments, so that old bundles stay good. */
final class Verification {
    private static final RuleId MISSING = RuleId.of("bundle.missing-file");
    private static final RuleId EXTRA = RuleId.of("bundle.extra-file");
    private static final RuleId ID = RuleId.of("bundle.id-mismatch");
    private static final RuleId DAMAGED = RuleId.of("bundle.damaged-archive");
    private static final RuleId TOO_LARGE = RuleId.of("bundle.too-large");
    private static final RuleId SIZE = RuleId.of("bundle.size-mismatch");
    private static final String RESTORE = "restore the bundle from its source, or make it again";

    /** A small archive can hold some hundred thousand empty files, and a finding for each would fill the memory. */
    private static final int MOST_STRAYS = 1000;

    private final Manifest manifest;
    private final Limits limits;
    private final long maxSize;
    private final Findings findings;
    private final Map<String, Artifact> deployments = new HashMap<>();
    private int strays;

    Verification(Manifest manifest, Limits limits, long maxSize, Findings findings) {
        this.manifest = manifest;
        this.limits = limits;
        this.maxSize = maxSize;
        this.findings = findings;
    }

    /** Returns the deployments whose bytes were found as listed, by id. */
    Map<String, Artifact> deployments() {
        return deployments;
    }

    void checkDeployment(Node entry, Artifact found, String name) {
        if (matches(entry, found, name)) {
            accept(entry, found);
        }
    }

    /** Reads the archive only if it is the one listed. Its file names are free, so deployments are found by digest. */
    void checkArchive(Artifact archive, String name) {
        if (!matches(manifest.bundle(), archive, name)) {
            return;
        }
        try {
            checkEntries(archive, name);
        } catch (Tarball.TooLargeException e) {
            tooLarge(manifest.bundle(), Words.quote(name) + " unpacks to", maxSize, "--max-bundle-size");
        } catch (IOException e) {
            findings.error(
                    DAMAGED,
                    manifest.bundle(),
                    Words.quote(name) + " is not a gzipped tar: " + IoFailures.reason(e),
                    RESTORE);
        }
    }

    void missing(Node entry, String what) {
        findings.error(MISSING, entry.get(DeploymentEntryFields.DIGEST), what + " is listed but not there", RESTORE);
    }

    static void noManifest(String file, Findings findings) {
        findings.error(
                MISSING,
                Place.startOf(new Source(file, "")),
                "the manifest is not there",
                "give the folder that `bundle --out` wrote");
    }

    void extra(Located at, String what) {
        findings.error(EXTRA, at, what + " is not listed in the manifest", "remove it, or make the bundle again");
    }

    void tooLarge(Located at, String subject, long limit, String option) {
        findings.error(
                TOO_LARGE, at, subject + " more than " + limit + " bytes", "if that is as expected, raise " + option);
    }

    private void checkEntries(Artifact packed, String archive) throws IOException {
        Map<String, Node> byDigest = new HashMap<>();
        Map<String, Node> byName = new HashMap<>();
        for (Node listed : manifest.deployments()) {
            byDigest.putIfAbsent(listed.get(DeploymentEntryFields.DIGEST).text(), listed);
            byName.put(Bundle.fileName(idOf(listed)), listed);
        }
        Set<Node> met = new HashSet<>();
        Set<String> names = new HashSet<>();
        Tarball.walk(packed.open(), maxSize, limits.maxFileSize(), entry -> {
            Artifact content = entry.type() == Tarball.EntryType.FILE ? Artifact.ofDeployment(entry.content()) : null;
            Node listed = content == null ? null : byDigest.getOrDefault(content.digest(), byName.get(entry.name()));
            String where = Words.quote(entry.name()) + " in " + Words.quote(archive);
            if (entry.type() == Tarball.EntryType.OVERSIZED && byName.containsKey(entry.name())) {
                tooLarge(
                        byName.get(entry.name()).get(DeploymentEntryFields.DIGEST),
                        where + " has",
                        limits.maxFileSize(),
                        "--max-file-size");
            } else if (content != null
                    && listed != null
                    && isAtRoot(entry.name())
                    && !met.contains(listed)
                    && names.add(entry.name())) {
                met.add(listed);
                checkDeployment(listed, content, archive + ":" + entry.name());
            } else if (++strays <= MOST_STRAYS) {
                strayEntry(entry, where);
            }
        });
        if (strays > MOST_STRAYS) {
            extra(
                    manifest.bundle(),
                    "each of " + Words.count(strays - MOST_STRAYS, "more file") + " in " + Words.quote(archive));
        }
        for (Node listed : manifest.deployments()) {
            if (!met.contains(listed) && !findings.hasErrorAt(listed.get(DeploymentEntryFields.DIGEST))) {
                missing(listed, "deployment " + Words.quote(idOf(listed)) + " in " + Words.quote(archive));
            }
        }
    }

    private void strayEntry(Tarball.Entry entry, String where) {
        boolean isFile = entry.type() == Tarball.EntryType.FILE || entry.type() == Tarball.EntryType.OVERSIZED;
        if (isFile && isAtRoot(entry.name())) {
            extra(manifest.bundle(), where);
        } else {
            findings.error(EXTRA, manifest.bundle(), where + " is not a plain file at its root", RESTORE);
        }
    }

    private boolean matches(Node entry, Artifact found, String name) {
        Node digest = entry.get(DeploymentEntryFields.DIGEST);
        if (!digest.text().equals(found.digest())) {
            if (!findings.hasErrorAt(digest)) {
                findings.error(
                        Manifest.DIGEST,
                        digest,
                        Words.quote(name) + " has changed: its digest is " + found.digest(),
                        RESTORE);
            }
            return false;
        }
        Node size = entry.get(SIZE_BYTES);
        if (size.hasValue() && !size.text().equals(Integer.toString(found.size()))) {
            findings.warning(
                    SIZE,
                    size,
                    "the size is " + found.size() + " bytes, not " + size.text(),
                    "correct it or leave it out; devices take it as an estimate");
        }
        return true;
    }

    private void accept(Node entry, Artifact found) {
        if (deployments.putIfAbsent(idOf(entry), found) != null) {
            return;
        }
        List<ParsedDocument> parts = DeploymentHead.read(found, limits);
        Deployment deployment = new Deployment(parts.get(0).root());
        if (parts.size() > 1 || !deployment.identity().equals(Deployment.identityOf(entry.get(DEPLOYMENT_ID)))) {
            boolean named = parts.size() == 1 && deployment.id().isScalar();
            findings.error(
                    ID,
                    entry.get(DEPLOYMENT_ID),
                    "the file listed for " + Words.quote(idOf(entry))
                            + (named
                                    ? " has the id "
                                            + Words.quote(deployment.id().text())
                                    : " is not one deployment"),
                    RESTORE);
        }
    }

    private static boolean isAtRoot(String name) {
        return !name.contains("/")
                && !name.contains("\\")
                && !name.isEmpty()
                && !name.equals("..")
                && !name.equals(".");
    }

    static String idOf(Node entry) {
        return entry.get(DEPLOYMENT_ID).text();
    }
}
