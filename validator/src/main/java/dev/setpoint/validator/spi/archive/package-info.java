/** Tar archives and folders, read into memory under limits. Nothing is ever unpacked to a disk. */
@NullMarked
package dev.setpoint.validator.spi.archive;

import org.jspecify.annotations.NullMarked;
