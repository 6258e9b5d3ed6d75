// The package for this platform, on a machine without Java whose options would keep any Java from starting.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { lineOf } from "./demo";
import { session } from "./session";
import { withoutJava } from "./withoutJava";
import { shows } from "./workbench";

const { server, step } = session({
  folderName: "demo",
  vsix: `../dist/sledlens-${process.platform}-${process.arch}.vsix`,
  env: { ...withoutJava(), JAVA_TOOL_OPTIONS: "-XX:+UseG1GC -javaagent:absent.jar" },
});

step("shows lenses with its own Java", async (ui) => {
  await ui.open("demo.cpp");
  await shows(() => ui.lensesOn(lineOf(server.folder, "int parse_order(")), /^XRay #\d/);
});

step("records a trace, and shows its flame graph", async (ui) => {
  await ui.run("Sledlens: Record Trace");
  await ui.prompt("Record Trace of demo", "");
  await shows(() => ui.lensesOn(lineOf(server.folder, "int parse_order(")), /50 calls/);
  await ui.run("Sledlens: Show Flame Graph");
  await shows(() => ui.flameGraph().locator("main").innerText(), /submit/);
});

step("makes a class-data archive, and starts with it the next time", async (ui) => {
  const installed = () =>
    readdirSync(join(server.root, "extensions"), { recursive: true }).join("\n");
  await shows(() => Promise.resolve(installed()), /sledlens\.jsa$/m);
  await ui.run("Sledlens: Restart Server");
  await shows(() => Promise.resolve(server.extensionLog()), /runtime.bin.java .*SharedArchiveFile/);
  await shows(() => ui.status(), /^demo · /);
});
