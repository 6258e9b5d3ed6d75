// The demo with no settings, in a folder whose name Java cannot spell in the locale it is given.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extracted, hottest, lineOf, rebuild } from "./demo";
import { assertQuietInPlainProject } from "./plainProject";
import { session } from "./session";
import { shows } from "./workbench";

const { server, step } = session({ folderName: "carnet d'ordres é", env: { LC_ALL: "C" } });
const { folder } = server;

const parse = { ...extracted(folder, "parse_order("), line: lineOf(folder, "int parse_order(") };
const match = { ...extracted(folder, "match("), line: lineOf(folder, "int match(") };
const submit = { ...extracted(folder, "submit("), line: lineOf(folder, "void submit(") };
const parseLens = `XRay #${parse.id} · 1 entry · 1 exit · 0 tail · always-instrument`;
const matchLens = `XRay #${match.id} · 1 entry · 1 exit · 0 tail`;
const eventLine = lineOf(folder, "__xray_customevent");
const tailLine = lineOf(folder, "match(order)");

step("shows each function's sleds, or why it has none", async (ui) => {
  await ui.open("demo.cpp");
  await shows(() => ui.lensesOn(parse.line), parseLens);
  await shows(() => ui.lensesOn(match.line), matchLens);
  await shows(
    () => ui.lensesOn(submit.line),
    /^XRay #\d+ · 1 entry · 1 exit · 1 tail · .*logs arg · 1 custom event/,
  );
  await shows(
    () => ui.lensesOn(lineOf(folder, "int clamp_quantity(")),
    /^XRay: no sleds · inlined into/,
  );
  assert.equal(await ui.messages(), "");
});

step("shows a probe on the line that fires it", async (ui) => {
  await shows(() => ui.lensesOn(lineOf(folder, "PROBE(book")), "probe book:fill · 1 site");
});

step("gives a probe's arguments and a command in its hover", async (ui) => {
  await ui.goToLine(lineOf(folder, "PROBE(book"), "    PRO".length);
  await shows(() => ui.hover(), /book:fill.*Arguments.*0x[\da-f]+.*match\(Order\).*bpftrace/s);
  await ui.page.keyboard.press("Escape");
});

step("marks sleds with hints", async (ui) => {
  await shows(() => ui.hintsOn(eventLine), /event/);
  await shows(() => ui.hintsOn(tailLine), /tail/);
});

step("gives the ID and the addresses in the hover", async (ui) => {
  await ui.goToLine(submit.line, "void su".length);
  for (const fact of [`#${submit.id}\\b`, "_Z6submitPKc", ...submit.addresses]) {
    await shows(() => ui.hover(), new RegExp(fact));
  }
  await ui.page.keyboard.press("Escape");
});

step("lists the sleds on a click, to go to one or to copy", async (ui) => {
  await ui.clickLens(`XRay #${submit.id} `);
  await shows(() => ui.listed(), new RegExp(submit.addresses.join(".*\n.*")));
  await ui.choose("tail");
  await shows(() => ui.cursorLine(), tailLine);

  await ui.clickLens(`XRay #${submit.id} `);
  await ui.choose("Copy linkage name");
  await shows(() => ui.clipboard(), "_Z6submitPKc");
});

step("goes to a function ID in another file, and lists a template's instances", async (ui) => {
  const { id, addresses } = extracted(folder, "Book<Order, 64>::add(");
  await ui.run("Sledlens: Go to Function ID");
  await ui.prompt("Go to Function ID", String(id));
  await shows(() => ui.activeTab(), "book.h");
  await shows(() => ui.cursorLine(), lineOf(folder, "void add(", "book.h"));

  await ui.clickLens("XRay ×2 · 2 entry · 2 exit · 0 tail");
  await shows(() => ui.listed(), /Book<Fill, 256>::add.*\n.*Book<Order, 64>::add/);
  await ui.choose("Book<Order, 64>::add");
  await shows(() => ui.listed(), new RegExp(addresses.join(".*\n.*")));
  await ui.page.keyboard.press("Escape");
});

step("has the binary in the status bar, and the commands behind it", async (ui) => {
  await shows(() => ui.status(), "demo · 6 functions · 1 probe site");
  await ui.statusItem().click();
  await ui.choose("Select Binary");
  await shows(() => ui.listed(), /^All binaries.*\ndemo\s?6 functions · 1 probe site/);
  await ui.page.keyboard.press("Escape");

  await ui.run("Sledlens: Show Status");
  await shows(() => ui.editorText(), /6 functions.*1 probe/);
  await ui.open("demo.cpp");
});

step("turns the overlay off and on", async (ui) => {
  await shows(() => ui.lensesOn(parse.line), parseLens);
  await ui.run("Sledlens: Toggle Overlay");
  await shows(() => ui.lensesOn(parse.line), "");
  await shows(() => ui.hintsOn(tailLine), "");
  await ui.run("Sledlens: Toggle Overlay");
  await shows(() => ui.lensesOn(parse.line), parseLens);
});

step("loads a trace, goes to a hot function, and clears the trace", async (ui) => {
  await ui.run("Sledlens: Load Trace");
  await ui.choose("xray-log.demo");
  await shows(() => ui.lensesOn(match.line), /\| 20 calls · median .* · p99 .* · total /);
  await shows(() => ui.lensesOn(lineOf(folder, "void cancel_all(")), /not in this trace/);

  await ui.run("Sledlens: Show Hottest Functions");
  await ui.clickListButton("Sort by");
  await ui.choose("total time");
  await shows(
    () => ui.listed(),
    new RegExp(
      `^${hottest(folder)
        .map((id) => `#${id} .* total .*`)
        .join("\n")}$`,
    ),
  );
  await ui.choose("parse_order");
  await shows(() => ui.cursorLine(), parse.line);

  await ui.run("Sledlens: Clear Trace");
  await shows(() => ui.lensesOn(match.line), matchLens);
});

step("lets .sledlens.yaml decide, unless the user set the same key", async (ui) => {
  await shows(() => ui.hintsOn(tailLine), /tail/);
  writeFileSync(join(folder, ".sledlens.yaml"), "inlayHints: false\n");
  await shows(() => ui.hintsOn(tailLine), "");
  mkdirSync(join(folder, ".vscode"));
  writeFileSync(join(folder, ".vscode/settings.json"), '{ "sledlens.inlayHints": true }');
  await shows(() => ui.hintsOn(tailLine), /tail/);
});

step("moves a lens while the user types, and marks an edited function", async (ui) => {
  await ui.goToLine(parse.line - 1);
  await ui.page.keyboard.type("// Reads one order.\n// Gives 0 if it is sound.\n");
  // VS Code moves lenses by itself, so only a new title shows that the server has followed.
  await ui.goToLine(parse.line + 3);
  await ui.page.keyboard.type("order->price = 0;");
  await shows(() => ui.lensesOn(parse.line + 2), `${parseLens} · stale`);
  await shows(() => ui.lensesOn(match.line + 2), matchLens);
  assert.equal(await ui.lensesOn(parse.line), "");

  await ui.run("File: Revert File");
  await shows(() => ui.lensesOn(parse.line), parseLens);
});

step("shows new counts after a code action, a rebuild and a re-extract", async (ui) => {
  await ui.goToLine(lineOf(folder, "int fill_count("), "int fi".length);
  await ui.codeAction("Always instrument");
  await shows(() => ui.editorText(), /(xray_always_instrument.*){4}/);
  await ui.page.keyboard.press("Control+S");
  await ui.page.locator(".tab.active:not(.dirty)").waitFor();

  rebuild(folder);
  await ui.run("Sledlens: Re-extract XRay Map");
  await shows(() => ui.messages(), /1 .*gained/);
  await shows(() => ui.status(), /^demo · 7 functions/);
  for (const name of ["fill_count(", "cancel_all("]) {
    await shows(
      () => ui.lensesOn(lineOf(folder, ` ${name}`)),
      `XRay #${extracted(folder, name).id} · 1 entry · 1 exit · 0 tail · always-instrument`,
    );
  }

  await ui.run("Sledlens: Show What the Rebuild Changed");
  await shows(() => ui.editorText(), /gained.*fill_count/i);
});

step("shows only the selected one of two binaries that share a file", async (ui) => {
  copyFileSync(join(folder, "demo"), join(folder, "replay"));
  await ui.open("demo.cpp");
  await shows(() => ui.lensesOn(match.line), `${matchLens} · in demo, replay`);
  await ui.run("Sledlens: Select Binary");
  await ui.choose("replay");
  await shows(() => ui.lensesOn(match.line), matchLens);
  await shows(() => ui.status(), /^replay · /);
  await ui.run("Sledlens: Select Binary");
  await ui.choose("All binaries");
  await shows(() => ui.status(), /^2 binaries · /);
});

step("stays out of sight in a project without XRay", (ui) =>
  assertQuietInPlainProject(server, ui, /plain: no binary/),
);
