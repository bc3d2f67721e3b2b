<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>schema-diff</artifactId>
  <version>1.0</version>
  <description>A change of schema that refuses stored documents fails the build.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.setpoint</groupId>
        <artifactId>setpoint-generator-maven-plugin</artifactId>
        <version>0.1.0</version>
        <executions>
          <execution>
            <phase>test</phase>
            <goals>
              <goal>diff</goal>
            </goals>
            <configuration>
              <schema>src/main/linkml/fan.yaml</schema>
              <oldSchema>released/fan.yaml</oldSchema>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
