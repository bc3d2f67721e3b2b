<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.setpoint</groupId>
    <artifactId>setpoint-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>setpoint-examples</artifactId>
  <name>Setpoint examples</name>
  <description>Example documents and projects, run as tests.</description>

  <dependencies>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-planner</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <!-- For a snippet of the manual. -->
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- So that the invoker installs it for the projects under maven/. -->
    <dependency>
      <groupId>dev.setpoint</groupId>
      <artifactId>setpoint-generator-maven-plugin</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <module.name>dev.setpoint.examples</module.name>
    <test.jvms>2</test.jvms>
    <maven.install.skip>true</maven.install.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <!-- Each way to skip tests also skips those below it, which Failsafe and the invoker would not do alone. -->
    <maven.test.skip>false</maven.test.skip>
    <skipTests>${maven.test.skip}</skipTests>
    <skipITs>${skipTests}</skipITs>
    <invoker.skip>${skipITs}</invoker.skip>
    <!-- Tests with this tag run only under the profile of that name. -->
    <gradle.tests>gradle</gradle.tests>
  </properties>

  <build>
    <plugins>
      <!-- Real builds of the user projects, against a repository of their own. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <projectsDirectory>maven</projectsDirectory>
          <cloneProjectsTo>${project.build.directory}/maven</cloneProjectsTo>
          <cloneClean>true</cloneClean>
          <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
          <settingsFile>maven/settings.xml</settingsFile>
          <scope>test</scope>
          <goals>
            <goal>test</goal>
          </goals>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <parallelThreads>2</parallelThreads>
          <streamLogsOnFailures>true</streamLogsOnFailures>
        </configuration>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- Tests named *IT need the distribution or those builds. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <forkCount>${test.jvms}</forkCount>
          <excludedGroups>${slow.tests},${gradle.tests}</excludedGroups>
          <systemPropertyVariables>
            <setpoint.root>${maven.multiModuleProjectDirectory}</setpoint.root>
            <setpoint.version>${project.version}</setpoint.version>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <sourceDirectory>component/inventory/java</sourceDirectory>
    <resources>
      <resource>
        <directory>component/inventory/resources</directory>
      </resource>
    </resources>
    <pluginManagement>
      <!-- The user projects and the benchmark in this folder are formatted and linted with the rest. -->
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <configuration>
            <java>
              <includes>
                <include>**/*.java</include>
              </includes>
              <excludes>
                <exclude>**/target/**</exclude>
              </excludes>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <configuration>
              <sourceDirectories>${project.basedir}</sourceDirectories>
              <includeTestSourceDirectory>false</includeTestSourceDirectory>
              <excludes>**/target/**</excludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>gradle</id>
      <properties>
        <gradle.tests>nothing</gradle.tests>
      </properties>
      <dependencies>
        <!-- So that the invoker installs it for the project under gradle/. -->
        <dependency>
          <groupId>dev.setpoint</groupId>
          <artifactId>dev.setpoint.gradle.plugin</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
