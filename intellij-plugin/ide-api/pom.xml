<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sledlens</groupId>
    <artifactId>sledlens-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>sledlens-ide-api</artifactId>
  <name>Sledlens IDE signatures</name>
  <description>
    The types of the IntelliJ platform and of LSP4IJ that the plugin uses, since Maven Central has neither.
    Never packaged: the IDE supplies the real ones. A member has a body only where the plugin's tests run it.
  </description>

  <dependencies>
    <dependency>
      <groupId>org.eclipse.lsp4j</groupId>
      <artifactId>org.eclipse.lsp4j</artifactId>
    </dependency>
  </dependencies>
</project>
