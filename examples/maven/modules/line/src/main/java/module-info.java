module com.example.line {
    requires com.example.common;
    requires dev.setpoint.schema;
    requires tools.jackson.databind;

    opens com.example.line to
            tools.jackson.databind;
}
