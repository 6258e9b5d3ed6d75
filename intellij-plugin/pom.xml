<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sledlens</groupId>
    <artifactId>sledlens-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>sledlens-intellij</artifactId>
  <name>Sledlens IntelliJ plugin</name>

  <dependencies>
    <dependency>
      <groupId>dev.sledlens</groupId>
      <artifactId>sledlens-ide-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- Only so that the server's jar is built before the zip that holds it. -->
    <dependency>
      <groupId>dev.sledlens</groupId>
      <artifactId>sledlens-server</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.intellij.plugins</groupId>
      <artifactId>structure-intellij</artifactId>
      <version>3.320</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>sledlens-intellij</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/zip.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
