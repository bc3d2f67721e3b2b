// The module is open, since a mapper reads and writes the private members of its classes.
open module dev.setpoint.model {
    requires transitive com.fasterxml.jackson.annotation;
    requires static transitive org.jspecify;

    exports dev.setpoint.model.akri;
    exports dev.setpoint.model.ankaios;
    exports dev.setpoint.model.component;
    exports dev.setpoint.model.kubernetes;
    exports dev.setpoint.model.margo;
    exports dev.setpoint.model.margo.pr1;
    exports dev.setpoint.model.margo.rc2;
    exports dev.setpoint.model.margo.rc3;
    exports dev.setpoint.model.settings;
}
