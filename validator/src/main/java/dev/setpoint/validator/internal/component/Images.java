package dev.setpoint.validator.internal.component;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.Pods;
import dev.setpoint.validator.spi.names.component.ImageReferenceFields;

/** An image that a Component gives is one that a runtime can pull, and the one that was meant. */
final class Images {

    private static final RuleId TAG_IGNORED = RuleId.of("image.digest-kept");

    private Images() {}

    static void checkWhole(Node image, Findings findings) {
        if (image.isString() && !findings.hasErrorAt(image)) {
            check(image.text(), image, "write `registry/repository:tag`, or with `@digest` at its end", findings);
        }
    }

    /** Checks what an {@code imageReference} makes of a container's image. */
    static void checkParts(Node reference, Node container, Findings findings) {
        if (!reference.isMapping() || !Soundness.isSound(reference.parent(), findings)) {
            return;
        }
        ImageName base = ImageName.parse(container.get("image").text());
        ImageName image = base.with(reference);
        check(image.toString(), reference, "give the parts that the base's image lacks or has wrong", findings);
        boolean otherImage =
                !image.tag().equals(base.tag()) || !image.repository().equals(base.repository());
        if (otherImage
                && !base.digest().isEmpty()
                && !reference.get(ImageReferenceFields.DIGEST).hasValue()) {
            findings.warning(
                    TAG_IGNORED,
                    reference,
                    "the image keeps the base's digest, which decides what runs whatever its tag is",
                    "give the new `digest`, or `digest: \"\"` to drop the base's");
        }
    }

    private static void check(String image, Node at, String hint, Findings findings) {
        ImageName.parse(image)
                .fault()
                .ifPresent(fault -> findings.error(
                        Pods.MALFORMED_IMAGE, at, Words.quote(image) + " is not an image reference: " + fault, hint));
    }
}
