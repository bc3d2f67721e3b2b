<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.setpoint</groupId>
    <artifactId>setpoint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>setpoint-cli</artifactId>
  <name>Setpoint command line</name>
  <description>The setpoint command.</description>

  <properties>
    <module.name>dev.setpoint.cli</module.name>
    <test.jvms>2</test.jvms>
    <!-- The launcher in the project's root runs the unpacked folder. -->
    <distribution.formats>dir,tar.gz,zip</distribution.formats>
  </properties>

  <dependencies>
    <!-- First, since a few of its classes cannot be archived, and the search for them opens each jar before it. -->
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-generator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-diff</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-planner</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <!-- Last on the class path, so that other commands never open its jars. -->
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-generator-beans</artifactId>
    </dependency>
    <!-- Last, so that the search for a class reaches their large jars only in `pull` and `lsp`. -->
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-pull</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-language-server</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/filtered</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.setpoint.cli.Main</mainClass>
              <addClasspath>true</addClasspath>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>dev.setpoint</groupId>
        <artifactId>setpoint-generator-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <!-- For editors. They go into the distribution, and come too late to go into the jar. -->
          <execution>
            <id>json-schemas</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <sourceDirectory>${project.basedir}/../schema/src/main/linkml</sourceDirectory>
              <includes>
                <include>margo/*/*.yaml</include>
                <include>margo/registry-credentials.yaml</include>
                <include>ankaios/*manifest.yaml</include>
                <include>ankaios/complete-state.yaml</include>
                <include>akri/*configuration.yaml</include>
                <include>akri/*instance.yaml</include>
                <include>akri/discovered-devices.yaml</include>
                <include>component/component.yaml</include>
                <include>settings/settings.yaml</include>
              </includes>
              <classes>false</classes>
              <jsonSchema>true</jsonSchema>
              <resourceDirectory>${project.build.directory}/schemas</resourceDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <id>distribution</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>setpoint-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <descriptors>
                <descriptor>src/assembly/distribution.xml</descriptor>
              </descriptors>
              <formats>${distribution.formats}</formats>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <distribution.formats>dir</distribution.formats>
      </properties>
    </profile>
    <!-- The test of the fleet's page in Chromium, which .ci/run installs. -->
    <profile>
      <id>ci</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>real-programs</id>
                <phase>integration-test</phase>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <includes>
                    <include>**/*IT.java</include>
                  </includes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
