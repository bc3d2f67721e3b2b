module com.example.common {
    requires transitive com.fasterxml.jackson.annotation;
    requires static transitive org.jspecify;

    exports com.example.common;
}
