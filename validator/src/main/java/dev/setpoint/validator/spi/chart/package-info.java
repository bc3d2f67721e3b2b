/** A Helm chart: its subcharts, its defaults, and which values it reads. No template is ever rendered. */
@NullMarked
package dev.setpoint.validator.spi.chart;

import org.jspecify.annotations.NullMarked;
