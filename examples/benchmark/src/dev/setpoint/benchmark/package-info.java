/** Times whole processes of Setpoint and its peers, in turns. */
package dev.setpoint.benchmark;
