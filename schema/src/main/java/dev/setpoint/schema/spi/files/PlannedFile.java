package dev.setpoint.schema.spi.files;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A file that has been worked out but not written. Immutable. */
public final class PlannedFile {
    private static final int OWNER_ONLY = 0600;

    private final String path;
    private final byte[] bytes;
    private final OptionalInt mode;
    private final OptionalInt uid;
    private final OptionalInt gid;
    private final Authorship authorship;

    private PlannedFile(
            String path, byte[] bytes, OptionalInt mode, OptionalInt uid, OptionalInt gid, Authorship authorship) {
        this.path = path;
        this.bytes = bytes;
        this.mode = mode;
        this.uid = uid;
        this.gid = gid;
        this.authorship = authorship;
    }

    /**
     * Makes a file at a relative path whose parts are joined by {@code /}.
     *
     * @throws IllegalArgumentException if a part is empty, {@code .} or {@code ..}, or holds a NUL
     */
    public static PlannedFile of(String path, byte[] bytes) {
        for (String part : path.split("/", -1)) {
            if (part.isEmpty() || part.equals(".") || part.equals("..") || part.indexOf('\0') >= 0) {
                throw new IllegalArgumentException(Words.quote(path) + " is not a path inside a folder");
            }
        }
        return new PlannedFile(
                path,
                bytes.clone(),
                OptionalInt.empty(),
                OptionalInt.empty(),
                OptionalInt.empty(),
                Authorship.OUR_LAYOUT);
    }

    /** Makes a file of UTF-8 text. */
    public static PlannedFile of(String path, String text) {
        return of(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns a copy with these Unix permission bits, such as {@code 0600}. */
    public PlannedFile withMode(int bits) {
        if (bits < 0 || bits > 07777) {
            throw new IllegalArgumentException("a mode is at most 07777");
        }
        return new PlannedFile(path, bytes, OptionalInt.of(bits), uid, gid, authorship);
    }

    /** Returns a file that only its owner may read, if it holds a secret and has no mode of its own. */
    public PlannedFile secretIf(boolean holdsSecret) {
        return holdsSecret && mode.isEmpty() ? withMode(OWNER_ONLY) : this;
    }

    /** Returns a copy that may replace the files which this test knows, in place of {@link Authorship#OUR_LAYOUT}. */
    public PlannedFile replacing(Authorship earlier) {
        return new PlannedFile(path, bytes, mode, uid, gid, earlier);
    }

    /** Returns a copy that belongs to this user. The id is unsigned. */
    public PlannedFile withUid(int id) {
        return new PlannedFile(path, bytes, mode, OptionalInt.of(id), gid, authorship);
    }

    /** Returns a copy that belongs to this group. The id is unsigned. */
    public PlannedFile withGid(int id) {
        return new PlannedFile(path, bytes, mode, uid, OptionalInt.of(id), authorship);
    }

    /** Returns the bytes without a copy, for this package to read. */
    byte[] content() {
        return bytes;
    }

    Authorship authorship() {
        return authorship;
    }

    public String path() {
        return path;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    public OptionalInt mode() {
        return mode;
    }

    public OptionalInt uid() {
        return uid;
    }

    public OptionalInt gid() {
        return gid;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlannedFile file
                && path.equals(file.path)
                && Arrays.equals(bytes, file.bytes)
                && mode.equals(file.mode)
                && uid.equals(file.uid)
                && gid.equals(file.gid);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, Arrays.hashCode(bytes));
    }

    /** Returns the path, and none of the content. */
    @Override
    public String toString() {
        return Printable.of(path);
    }
}
