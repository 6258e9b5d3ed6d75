<idea-plugin>
  <id>dev.sledlens</id>
  <name>Sledlens</name>
  <version>${project.version}</version>
  <vendor>Sledlens</vendor>
  <description><![CDATA[
    <p>Shows a binary's XRay sleds and static probes on its C, C++, Objective-C, CUDA and Rust source.</p>
    <p>Build with <code>-g -fxray-instrument</code> and open a source file. A lens above each function gives its
    XRay ID and its entry, exit and tail sleds, and follows each rebuild. Hover on the name for the addresses.</p>
    <p>Settings, where any are needed, go in <code>.sledlens.yaml</code> in the project's root.</p>
  ]]></description>

  <idea-version since-build="242"/>
  <depends>com.intellij.modules.platform</depends>
  <depends>com.redhat.devtools.lsp4ij</depends>

  <extensions defaultExtensionNs="com.redhat.devtools.lsp4ij">
    <!-- By default the server stops 5 seconds after the last file closes, and a large binary is loaded anew. -->
    <server id="sledlens" name="Sledlens" factoryClass="dev.sledlens.intellij.SledlensServerFactory"
            lastDocumentDisconnectedTimeout="1800">
      <description>XRay sleds and static probes, read from the project's binaries.</description>
    </server>

    <!-- By name, since file types differ between IDEs and versions. LSP4IJ does not trim a pattern. -->
    <fileNamePatternMapping serverId="sledlens" languageId="c" patterns="*.c"/>
    <fileNamePatternMapping serverId="sledlens" languageId="cpp" patterns="*.cc;*.cpp;*.cxx;*.c++;*.cp;*.cppm;*.ixx"/>
    <fileNamePatternMapping serverId="sledlens" languageId="cpp"
                            patterns="*.h;*.hh;*.hpp;*.hxx;*.h++;*.inc;*.inl;*.ipp;*.tcc;*.tpp"/>
    <fileNamePatternMapping serverId="sledlens" languageId="objective-c" patterns="*.m"/>
    <fileNamePatternMapping serverId="sledlens" languageId="objective-cpp" patterns="*.mm"/>
    <fileNamePatternMapping serverId="sledlens" languageId="cuda-cpp" patterns="*.cu;*.cuh"/>
    <fileNamePatternMapping serverId="sledlens" languageId="rust" patterns="*.rs"/>
    <fileNamePatternMapping serverId="sledlens" languageId="yaml" patterns=".sledlens.yaml"/>
  </extensions>

  <actions>
    <action id="dev.sledlens.Reextract" class="dev.sledlens.intellij.ReextractAction" text="Re-extract XRay Map"
            description="Read the sleds and probes of the project's binaries again">
      <add-to-group group-id="ToolsMenu" anchor="last"/>
    </action>
  </actions>
</idea-plugin>
