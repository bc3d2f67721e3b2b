<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.setpoint</groupId>
    <artifactId>setpoint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>setpoint-model</artifactId>
  <name>Setpoint model</name>
  <description>The generated classes of every built-in format.</description>

  <properties>
    <module.name>dev.setpoint.model</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <!-- Javadoc runs on the class path, where it must not meet module-info.java. -->
            <sourcepath>${project.build.directory}/generated-sources/setpoint</sourcepath>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>dev.setpoint</groupId>
        <artifactId>setpoint-generator-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}/../schema/src/main/linkml</sourceDirectory>
          <packageName>dev.setpoint.model</packageName>
          <excludes>
            <exclude>kubernetes/server/**</exclude>
          </excludes>
        </configuration>
        <!-- Without a phase, `mvn clean` would look for the plugin before this reactor has built it. -->
        <executions>
          <execution>
            <id>classes</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
