package dev.setpoint.planner.internal.unit;

import dev.setpoint.schema.spi.report.Secrets;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A unit as a renderer makes it.
 *
 * @param secrets JSON pointers into the content; a plan shows nothing at or below them
 */
public record UnitTree(
        String kind,
        String name,
        @Nullable String device,
        PackedTree packed,
        Set<String> secrets,
        UpdateCheck updateCheck,
        UnitSource source) {

    public UnitTree {
        secrets = Set.copyOf(secrets);
    }

    public static UnitTree of(String kind, String name, JsonNode content) {
        return new UnitTree(kind, name, null, PackedTree.of(content), Set.of(), UpdateCheck.NONE, UnitSource.of(""));
    }

    /** Unpacks the content, afresh on each call. */
    public JsonNode content() {
        return packed.unpack();
    }

    public UnitTree onDevice(@Nullable String id) {
        return new UnitTree(kind, name, id, packed, secrets, updateCheck, source);
    }

    /** Marks more of the content as secret. Text under a key that looks secret is hidden without being marked. */
    public UnitTree withSecrets(Collection<String> pointers) {
        Set<String> all = new HashSet<>(secrets);
        all.addAll(pointers);
        return new UnitTree(kind, name, device, packed, all, updateCheck, source);
    }

    public UnitTree withUpdateCheck(UpdateCheck check) {
        return new UnitTree(kind, name, device, packed, secrets, check, source);
    }

    public UnitTree from(UnitSource origin) {
        return new UnitTree(kind, name, device, packed, secrets, updateCheck, origin);
    }

    /** Returns the name in the form in which two are compared. */
    public String identity() {
        String deployment = source.deployment();
        return deployment == null ? name : deployment + name.substring(deployment.length());
    }

    /** Whether a file that holds this part of the content holds a secret. */
    public boolean hasSecretIn(JsonNode part) {
        return !secrets.isEmpty() || Secrets.showsIn(part);
    }

    @Override
    public String toString() {
        return kind + " " + name;
    }
}
