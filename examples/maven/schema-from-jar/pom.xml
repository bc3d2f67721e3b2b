<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>schema-from-jar</artifactId>
  <version>1.0</version>
  <description>A schema that imports and extends one of Setpoint's, from its jar.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-schema</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-model</artifactId>
      <version>0.1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.setpoint</groupId>
        <artifactId>setpoint-generator-maven-plugin</artifactId>
        <version>0.1.0</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <packageName>com.example.rollout</packageName>
              <edition>2</edition>
              <imports>
                <import>
                  <schema>dev/setpoint/linkml</schema>
                  <packageName>dev.setpoint.model</packageName>
                  <existing>true</existing>
                </import>
              </imports>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
    </plugins>
  </build>
</project>
