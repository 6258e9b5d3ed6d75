<idea-plugin>
  <id>dev.sledlens</id>
  <name>Sledlens</name>
  <version>${project.version}</version>
  <vendor>Sledlens</vendor>
  <description><![CDATA[
    <p>Shows on C, C++, Objective-C, CUDA and Rust source which functions can be traced, under which name, and what they
    cost: with LLVM XRay, GCC's <code>-pg</code> and patchable entries, the Linux kernel's ftrace and tracepoints,
    uprobes and static probes.</p>
    <p>Build with <code>-g</code> and a flag such as <code>-fxray-instrument</code> or <code>-pg</code>, and open a
    source file. A lens above each function shows its instrumentation, and follows each rebuild.</p>
    <p>Settings, where any are needed, go in <code>.sledlens.yaml</code> in the project's root.</p>
  ]]></description>

  <idea-version since-build="242"/>
  <depends>com.intellij.modules.platform</depends>
  <depends>com.redhat.devtools.lsp4ij</depends>

  <extensions defaultExtensionNs="com.redhat.devtools.lsp4ij">
    <!-- By default the server stops 5 seconds after the last file closes, and a large binary is loaded anew. -->
    <server id="sledlens" name="Sledlens" factoryClass="dev.sledlens.intellij.SledlensServerFactory"
            lastDocumentDisconnectedTimeout="1800">
      <description>Instrumentation and traces, read from the project's binaries.</description>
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

  <extensions defaultExtensionNs="com.intellij">
    <statusBarWidgetFactory id="dev.sledlens.StatusWidget" implementation="dev.sledlens.intellij.StatusWidget$Factory"/>
  </extensions>

  <actions>
    <group id="dev.sledlens.Menu" text="Sledlens" popup="true">
      <action id="dev.sledlens.Reextract" class="dev.sledlens.intellij.MenuAction" text="Re-extract XRay Map"/>
      <action id="dev.sledlens.SelectBinary" class="dev.sledlens.intellij.MenuAction" text="Select Binary…"/>
      <action id="dev.sledlens.GoToId" class="dev.sledlens.intellij.MenuAction" text="Go to Function ID…"/>
      <action id="dev.sledlens.ShowChanges" class="dev.sledlens.intellij.MenuAction" text="Show What the Rebuild Changed"/>
      <separator/>
      <action id="dev.sledlens.RecordTrace" class="dev.sledlens.intellij.MenuAction" text="Record Trace…"/>
      <action id="dev.sledlens.LoadTrace" class="dev.sledlens.intellij.MenuAction" text="Load Trace…"/>
      <action id="dev.sledlens.Hottest" class="dev.sledlens.intellij.MenuAction" text="Show Hottest Functions"/>
      <action id="dev.sledlens.FlameGraph" class="dev.sledlens.intellij.MenuAction" text="Show Flame Graph"/>
      <action id="dev.sledlens.ClearTrace" class="dev.sledlens.intellij.MenuAction" text="Clear Trace"/>
      <separator/>
      <action id="dev.sledlens.PinBaseline" class="dev.sledlens.intellij.MenuAction" text="Pin Trace as Baseline"/>
      <action id="dev.sledlens.LargestChanges" class="dev.sledlens.intellij.MenuAction" text="Show Largest Changes"/>
      <action id="dev.sledlens.ClearBaseline" class="dev.sledlens.intellij.MenuAction" text="Clear Baseline"/>
      <separator/>
      <action id="dev.sledlens.ToggleOverlay" class="dev.sledlens.intellij.MenuAction" text="Toggle Overlay"/>
      <action id="dev.sledlens.Status" class="dev.sledlens.intellij.MenuAction" text="Show Status"/>
      <action id="dev.sledlens.ShowLog" class="dev.sledlens.intellij.MenuAction" text="Show Log"/>
      <action id="dev.sledlens.Restart" class="dev.sledlens.intellij.MenuAction" text="Restart Server"/>
      <add-to-group group-id="ToolsMenu" anchor="last"/>
    </group>
    <action id="dev.sledlens.ShowDetails" class="dev.sledlens.intellij.LensAction"/>
  </actions>
</idea-plugin>
