package com.example.fleet;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication(proxyBeanMethods = false)
public final class FleetManager {
    private FleetManager() {}

    public static void main(String[] args) {
        SpringApplication.run(FleetManager.class, args);
    }
}
