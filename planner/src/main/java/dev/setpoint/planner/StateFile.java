package dev.setpoint.planner;

import dev.setpoint.schema.spi.files.PlannedFile;
import java.util.List;
import java.util.OptionalInt;

/** The public face of a planned file. */
record StateFile(PlannedFile file) implements OutputFile {
    static List<OutputFile> allOf(List<PlannedFile> files) {
        return files.stream().<OutputFile>map(StateFile::new).toList();
    }

    @Override
    public String path() {
        return file.path();
    }

    @Override
    public byte[] bytes() {
        return file.bytes();
    }

    @Override
    public OptionalInt mode() {
        return file.mode();
    }

    @Override
    public OptionalInt uid() {
        return file.uid();
    }

    @Override
    public OptionalInt gid() {
        return file.gid();
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
