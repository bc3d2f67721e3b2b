<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.setpoint</groupId>
    <artifactId>setpoint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>setpoint-validator</artifactId>
  <name>Setpoint validator</name>
  <description>Recognises a document and checks it against its schema and rules.</description>

  <properties>
    <module.name>dev.setpoint.validator</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-schema</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-model</artifactId>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>kubernetes-model-apps</artifactId>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>kubernetes-model-batch</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.setpoint</groupId>
        <artifactId>setpoint-generator-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}/../schema/src/main/linkml</sourceDirectory>
          <packageName>dev.setpoint.model</packageName>
          <classes>false</classes>
          <validators>true</validators>
        </configuration>
        <!-- Without a phase, `mvn clean` would look for the plugin before this reactor has built it. -->
        <executions>
          <execution>
            <id>public-validators</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <validatorPackage>dev.setpoint.validator</validatorPackage>
              <includes>
                <include>margo/*/desired-state.yaml</include>
              </includes>
            </configuration>
          </execution>
          <execution>
            <id>internal-validators</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <validatorPackage>dev.setpoint.validator.internal.generated</validatorPackage>
              <constantsPackage>dev.setpoint.validator.spi.names</constantsPackage>
              <excludes>
                <exclude>kubernetes/server/**</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>kubernetes-server-schema</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <validators>false</validators>
              <jsonSchema>true</jsonSchema>
              <includes>
                <include>kubernetes/server/objects.yaml</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
