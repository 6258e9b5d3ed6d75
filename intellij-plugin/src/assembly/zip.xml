<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>plugin</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>sledlens</baseDirectory>
  <files>
    <file>
      <source>${project.build.directory}/${project.build.finalName}.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>${project.basedir}/../server/target/sledlens.jar</source>
      <outputDirectory>server</outputDirectory>
    </file>
    <file>
      <source>${project.basedir}/../server/jvm.options</source>
      <outputDirectory>server</outputDirectory>
    </file>
    <file>
      <source>${project.basedir}/../LICENSE</source>
    </file>
  </files>
</assembly>
