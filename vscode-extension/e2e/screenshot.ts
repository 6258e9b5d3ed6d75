// Makes docs/screenshot.png: the demo with its trace, and the hover of one function.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CodeServer } from "./codeServer";
import { lineOf } from "./demo";
import { shows, Workbench } from "./workbench";

/** Tall, since a hover gets a quarter of the editor's height. Only a part is kept. */
const VIEWPORT = { width: 905, height: 2200 };
const MARGIN = 3;

async function main(): Promise<void> {
  const server = new CodeServer({
    folderName: "demo",
    window: { viewport: VIEWPORT, deviceScaleFactor: 1.25 },
    settings: {
      "editor.hover.above": false,
      "editor.lightbulb.enabled": "off",
      "editor.occurrencesHighlight": "off",
      "editor.renderLineHighlight": "none",
      "editor.hideCursorInOverviewRuler": true,
      "editor.scrollbar.vertical": "hidden",
      "workbench.activityBar.location": "hidden",
    },
  });
  writeFileSync(join(server.folder, ".sledlens.yaml"), "traces: xray-log.demo\n");
  try {
    const ui = new Workbench(await server.start());
    await ui.open("demo.cpp");
    await ui.run("View: Toggle Primary Side Bar Visibility");
    const parse = lineOf(server.folder, "int parse_order(");
    await shows(() => ui.lensesOn(parse), /^XRay #.* calls/);
    await shows(() => ui.hintsOn(lineOf(server.folder, "match(order)")), /tail/);
    await ui.goToLine(parse, "int pa".length);
    const first = await ui.rowOf(parse - 1);
    const last = await ui.rowOf(lineOf(server.folder, "return fills.size") + 1);
    const height = last.top + last.height - first.top + 2 * MARGIN;
    const clip = { x: 0, y: first.top - MARGIN, width: VIEWPORT.width, height };
    await shows(async () => {
      await ui.hover();
      await ui.page.screenshot({ path: "../docs/screenshot.png", clip });
      // If the hover is still there, it is in the picture.
      return (await ui.page.locator(".monaco-hover:visible").allInnerTexts()).join();
    }, /█/);
    const text = await ui.page.locator("body").innerText();
    assert(!text.includes(server.root), "a local path shows");
  } finally {
    await server.stop();
  }
}

void main();
