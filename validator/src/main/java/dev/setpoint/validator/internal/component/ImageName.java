package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.component.ImageReferenceFields;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The parts of {@code registry/repository:tag@digest}. A part that is not written is empty. */
public record ImageName(String registry, String repository, String tag, String digest) {
    private static final int LONGEST_NAME = 255;
    private static final Pattern REGISTRY =
            Pattern.compile("|(?:[A-Za-z0-9][-.A-Za-z0-9]*+|\\[[0-9A-Fa-f:]++\\])(?::[0-9]++)?");
    private static final Pattern REPOSITORY = Pattern.compile("[a-z0-9]++(?:(?:__|[._/]|-++)[a-z0-9]++)*+");
    private static final Pattern TAG = Pattern.compile("|\\w[-.\\w]{0,127}");
    private static final Pattern DIGEST = Pattern.compile("|[a-z][-+._a-z0-9]*+:[0-9a-f]{32,}+");

    /** Splits any text as a container runtime would; {@link #fault()} tells whether the parts are sound. */
    public static ImageName parse(String image) {
        int at = image.indexOf('@');
        String name = at < 0 ? image : image.substring(0, at);
        int colon = name.lastIndexOf(':');
        boolean tagged = colon > name.lastIndexOf('/') && colon < name.length() - 1;
        String path = tagged ? name.substring(0, colon) : name;
        String first = path.substring(0, Math.max(0, path.indexOf('/')));
        boolean isHost = first.contains(".")
                || first.contains(":")
                || first.equals("localhost")
                || !first.equals(first.toLowerCase(Locale.ROOT));
        String repository = isHost ? path.substring(first.length() + 1) : path;
        boolean bareAt = at >= 0 && at == image.length() - 1;
        return new ImageName(
                isHost ? first : "",
                repository,
                tagged ? name.substring(colon + 1) : "",
                at < 0 ? "" : bareAt ? "@" : image.substring(at + 1));
    }

    /** Returns this name with the parts that an {@code imageReference} gives. */
    public ImageName with(Node reference) {
        return new ImageName(
                reference.get(ImageReferenceFields.REGISTRY).scalarText().orElse(registry),
                reference.get(ImageReferenceFields.REPOSITORY).scalarText().orElse(repository),
                reference.get(ImageReferenceFields.TAG).scalarText().orElse(tag),
                reference.get(ImageReferenceFields.DIGEST).scalarText().orElse(digest));
    }

    /** Says which part a runtime would refuse, if any. */
    public Optional<String> fault() {
        if (registry.length() + repository.length() > LONGEST_NAME) {
            return Optional.of("its name has more than " + LONGEST_NAME + " characters");
        }
        if (repository.startsWith("/") && registry.endsWith(":")) {
            return Optional.of("it starts with a scheme");
        }
        if (!REGISTRY.matcher(registry).matches()) {
            return Optional.of("its registry is not a host");
        }
        if (!REPOSITORY.matcher(repository).matches()) {
            return Optional.of(
                    repository.isEmpty() ? "it has no repository" : "its repository is not a lower-case path");
        }
        if (!TAG.matcher(tag).matches()) {
            return Optional.of("its tag is not up to 128 letters, digits, `_`, `.` and `-`");
        }
        return DIGEST.matcher(digest).matches()
                ? Optional.empty()
                : Optional.of("its digest is not an algorithm, `:` and hexadecimal digits");
    }

    @Override
    public String toString() {
        return (registry.isEmpty() ? "" : registry + "/")
                + repository
                + (tag.isEmpty() ? "" : ":" + tag)
                + (digest.isEmpty() ? "" : "@" + digest);
    }
}
