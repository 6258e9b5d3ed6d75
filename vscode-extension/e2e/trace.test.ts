// From a trace to the proof of a change, on testdata/calls, in a folder whose name a shell would misread.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lineOf } from "./demo";
import { session } from "./session";
import { shows } from "./workbench";

const SOURCE = "store.cpp";

const { server, step } = session({ folderName: "Ann's $HOME; store", copyOf: "calls" });
const { folder } = server;
const line = (text: string) => lineOf(folder, text, SOURCE);

step("marks the hottest function in the gutter, and no cold one", async (ui) => {
  await ui.open(SOURCE);
  await ui.run("Sledlens: Load Trace");
  await ui.choose("xray-log.store");
  await shows(() => ui.heatOn(line("void flush(")), 4);
  assert.equal(await ui.heatOn(line("void checksum(")), 0);
});

step("puts a callee's cost on the line that calls it", async (ui) => {
  await shows(() => ui.hintsOn(line("// once in a loop")), /20 calls/);
});

step("follows a link to a caller in the hover", async (ui) => {
  await ui.goToLine(line("void store("), "[[clang::xray_log_args(1)]] TRACED void sto".length);
  await shows(() => ui.hover(), /Callers.*serve.*backup.*Callees.*flush.*Slowest.*42/s);
  await ui.page.locator(".monaco-hover:visible a", { hasText: "backup()" }).click();
  await shows(() => ui.cursorLine(), line("void backup("));
});

step("lists the hottest functions in each order, and of one thread", async (ui) => {
  await ui.run("Sledlens: Show Hottest Functions");
  await shows(() => ui.listed(), /^#\d+ flush\(\)/);
  await ui.clickListButton("Sort by");
  await ui.choose("number of calls");
  await shows(() => ui.listed(), /^#\d+ store\(long\) 22 calls/);
  await ui.clickListButton("Filter by Thread");
  await ui.choose("12 calls");
  await shows(() => ui.listed(), /^#\d+ store\(long\) 10 calls.*\n.*\n.*$/);
  await ui.page.keyboard.press("Escape");
});

step("shows the trace's callers in the call hierarchy", async (ui) => {
  await ui.goToLine(line("void flush("), "TRACED void flu".length);
  await ui.run("Peek Call Hierarchy");
  await shows(() => ui.page.locator(".call-hierarchy .tree").innerText(), /store\(long\).*1 call/s);
  await ui.page.keyboard.press("Escape");
});

step("jumps to the source from the flame graph", async (ui) => {
  await ui.run("Sledlens: Show Flame Graph");
  await ui.flameGraph().getByRole("button", { name: "store(long)" }).first().click();
  await shows(() => ui.cursorLine(), line("void store("));
  await ui.flameGraph().getByRole("button", { name: "Reset zoom" }).click();
});

step("pins a baseline, records a slower build in a terminal, and shows the change", async (ui) => {
  await ui.run("Sledlens: Pin Trace as Baseline");
  await shows(() => ui.messages(), /Pinned/);

  const source = join(folder, SOURCE);
  writeFileSync(source, readFileSync(source, "utf8").replace("usleep(1000)", "usleep(50000)"));
  const flags = ["-g", "-O2", "-fxray-instrument", "-pthread"];
  execFileSync("clang++-22", [...flags, SOURCE, "-o", "store"], { cwd: folder });
  await ui.run("Sledlens: Record Trace");
  await ui.prompt("Record Trace of store", "");
  await shows(() => ui.lensesOn(line("void store(")), / · self \+[\d,]+%/);
  await shows(() => ui.flameGraph().locator("main").innerText(), /▲ store\(long\)/);

  await ui.run("Sledlens: Show Largest Changes");
  await shows(() => ui.listed(), /store\(long\).*slower/);
  await ui.page.keyboard.press("Escape");
});

step("drops the heat and the graph with the trace", async (ui) => {
  await ui.run("Sledlens: Clear Trace");
  await shows(() => ui.heatOn(line("void store(")), 0);
  await shows(() => ui.flameGraph().locator("body").innerText(), "No trace is loaded.");
});
