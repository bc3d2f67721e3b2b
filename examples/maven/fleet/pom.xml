<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>fleet</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>A repository of desired state, checked against the built-in formats with all their rules.</description>

  <properties>
    <setpoint.valid>sites</setpoint.valid>
    <setpoint.role>standalone-cluster</setpoint.role>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.setpoint</groupId>
        <artifactId>setpoint-generator-maven-plugin</artifactId>
        <version>0.1.0</version>
        <dependencies>
          <dependency>
            <groupId>dev.setpoint</groupId>
            <artifactId>setpoint-validator</artifactId>
            <version>0.1.0</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <goals>
              <goal>validate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
