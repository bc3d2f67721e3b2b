package com.example.sensors;

/** Uses the generated class. */
public final class Sensors {
    private Sensors() {}

    public static Sensor withHighLimit(Sensor sensor, long limit) {
        return sensor.toBuilder().putLimit("high", limit).build();
    }
}
