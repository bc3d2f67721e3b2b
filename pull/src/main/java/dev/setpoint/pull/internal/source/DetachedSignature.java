package dev.setpoint.pull.internal.source;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.pull.internal.net.Reply;
import dev.setpoint.pull.internal.net.WebSession;
import dev.setpoint.schema.spi.report.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.bouncycastle.bcpg.HashAlgorithmTags;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPPublicKey;
import org.bouncycastle.openpgp.PGPPublicKeyRing;
import org.bouncycastle.openpgp.PGPSignature;
import org.bouncycastle.openpgp.PGPSignatureList;
import org.bouncycastle.openpgp.PGPUtil;
import org.bouncycastle.openpgp.bc.BcPGPObjectFactory;
import org.bouncycastle.openpgp.bc.BcPGPPublicKeyRingCollection;
import org.bouncycastle.openpgp.operator.bc.BcPGPContentVerifierBuilderProvider;
import org.jspecify.annotations.Nullable;

/**
 * Verifies a package against the key at its {@code keyLocation}. Margo does not say where the signature is, so it is
 * looked for where {@code gpg --detach-sign} puts it: beside the package.
 */
public final class DetachedSignature {
    private static final List<String> ENDINGS = List.of(".asc", ".sig");
    private static final Set<Integer> BROKEN_HASHES =
            Set.of(HashAlgorithmTags.MD5, HashAlgorithmTags.MD2, HashAlgorithmTags.SHA1, HashAlgorithmTags.RIPEMD160);
    private static final String SIGN = "sign it with `gpg --detach-sign`, and put the signature beside it";

    private DetachedSignature() {}

    public static void verify(byte[] content, String location, String keyLocation, Access access) throws PullFailure {
        WebSession ofKey = WebSession.with(access, keyLocation);
        byte[] keys = ofKey.require(ofKey.get(ofKey.home()), "the key at `keyLocation`")
                .body();
        byte[] signatures = signaturesOf(location, access);
        String fault;
        try {
            fault = faultOf(content, signatures, keys);
        } catch (IOException | PGPException | RuntimeException malformed) {
            // The library trusts the lengths in what it reads.
            fault = "the key or the signature is not in PGP's format";
        }
        if (fault != null) {
            throw Fault.SIGNATURE.because(
                    "the package's signature does not hold: " + fault, "do not deploy it, and tell its vendor");
        }
    }

    private static byte[] signaturesOf(String location, Access access) throws PullFailure {
        WebSession session = WebSession.with(access, location);
        for (String ending : ENDINGS) {
            Reply reply = session.get(URI.create(location.replaceFirst("^[^?#]*", "$0" + ending)));
            if (!reply.isNotFound() && !reply.isRefusal()) {
                return session.require(reply, "the signature").body();
            }
        }
        throw Fault.SIGNATURE.because(
                "the package has a `keyLocation`, but no signature that ends in " + Words.anyOf(ENDINGS), SIGN);
    }

    private static @Nullable String faultOf(byte[] content, byte[] signatures, byte[] keys)
            throws IOException, PGPException {
        BcPGPPublicKeyRingCollection rings = new BcPGPPublicKeyRingCollection(decoded(keys));
        if (!(new BcPGPObjectFactory(decoded(signatures)).nextObject() instanceof PGPSignatureList list)) {
            return "it is not a detached signature";
        }
        String fault = "it was made with another key than the one at `keyLocation`";
        for (PGPSignature signature : list) {
            PGPPublicKeyRing ring = rings.getPublicKeyRing(signature.getKeyID());
            if (ring != null) {
                fault = faultOf(content, signature, ring);
                if (fault == null) {
                    break;
                }
            }
        }
        return fault;
    }

    private static @Nullable String faultOf(byte[] content, PGPSignature signature, PGPPublicKeyRing ring)
            throws PGPException {
        PGPPublicKey key = ring.getPublicKey(signature.getKeyID());
        Instant signed = signature.getCreationTime().toInstant();
        for (PGPPublicKey part : List.of(ring.getPublicKey(), key)) {
            long lifetime = part.getValidSeconds();
            if (part.hasRevocation()) {
                return "its key has been revoked";
            } else if (lifetime > 0
                    && signed.isAfter(part.getCreationTime().toInstant().plusSeconds(lifetime))) {
                return "its key had expired";
            }
        }
        if (signature.getSignatureType() > PGPSignature.CANONICAL_TEXT_DOCUMENT) {
            return "it is not the signature of a file";
        } else if (BROKEN_HASHES.contains(signature.getHashAlgorithm())) {
            return "it uses a hash that can be forged";
        }
        signature.init(new BcPGPContentVerifierBuilderProvider(), key);
        signature.update(content);
        return signature.verify() ? null : "the package is not what was signed";
    }

    private static InputStream decoded(byte[] bytes) throws IOException {
        return PGPUtil.getDecoderStream(new ByteArrayInputStream(bytes));
    }
}
