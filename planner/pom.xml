<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.setpoint</groupId>
    <artifactId>setpoint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>setpoint-planner</artifactId>
  <name>Setpoint planner</name>
  <description>Renders documents to units, compares two states, and writes documents.</description>

  <properties>
    <module.name>dev.setpoint.planner</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-validator</artifactId>
    </dependency>
    <!-- Akri's names need BLAKE2b. This is that one function in 14 kB, where Bouncy Castle has several megabytes. -->
    <dependency>
      <groupId>com.rfksystems</groupId>
      <artifactId>blake2b</artifactId>
      <version>2.0.0</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
