<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sledlens</groupId>
    <artifactId>sledlens-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>sledlens-bench</artifactId>
  <name>Sledlens benchmark</name>

  <dependencies>
    <!-- At run time it comes from the server's jar. -->
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
    </dependency>
  </dependencies>
</project>
