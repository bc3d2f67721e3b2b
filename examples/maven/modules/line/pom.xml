<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>modules</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>line</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>common</artifactId>
      <version>1.0</version>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-schema</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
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
              <packageName>com.example.line</packageName>
              <edition>2</edition>
              <validators>true</validators>
              <unknownKeys>keep</unknownKeys>
              <renames>
                <rename>Line=ProductionLine</rename>
              </renames>
              <imports>
                <import>
                  <schema>com/example/common</schema>
                  <packageName>com.example.common</packageName>
                  <existing>true</existing>
                </import>
              </imports>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
