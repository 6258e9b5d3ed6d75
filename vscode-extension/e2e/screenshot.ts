// Makes docs/screenshot.png: the demo with its trace, and the flame graph beside it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CodeServer } from "./codeServer";
import { lineOf } from "./demo";
import { shows, Workbench } from "./workbench";

const VIEWPORT = { width: 1500, height: 900 };

async function main(): Promise<void> {
  const server = new CodeServer({
    folderName: "demo",
    window: { viewport: VIEWPORT, deviceScaleFactor: 1.25 },
    settings: {
      "breadcrumbs.enabled": false,
      "editor.lightbulb.enabled": "off",
      "editor.occurrencesHighlight": "off",
      "editor.renderLineHighlight": "none",
      "editor.hideCursorInOverviewRuler": true,
      "workbench.activityBar.location": "hidden",
    },
  });
  writeFileSync(join(server.folder, ".sledlens.yaml"), "traces: xray-log.demo\n");
  try {
    const ui = new Workbench(await server.start());
    await ui.open("demo.cpp");
    await ui.run("View: Toggle Primary Side Bar Visibility");
    await shows(() => ui.lensesOn(lineOf(server.folder, "int parse_order(")), /^XRay #.* calls/);
    await ui.run("Sledlens: Show Flame Graph");
    const frame = ui.flameGraph().getByRole("button", { name: "parse_order" });
    await frame.waitFor();
    for (let step = 0; step < 5; step++) await ui.run("Decrease Editor Width");

    await ui.page.locator(".tab", { hasText: "demo.cpp" }).click();
    for (let line = 1; line < lineOf(server.folder, "int parse_order(") - 1; line++)
      await ui.page.keyboard.press("Control+ArrowDown");
    await shows(() => ui.hintsOn(lineOf(server.folder, "fills.add(")), /calls/);
    await frame.hover();

    const clip = await ui.page.locator(".part.editor").boundingBox();
    assert(clip, "the editors are not in view");
    await ui.page.screenshot({ path: "../docs/screenshot.png", clip });
    const text = await ui.page.locator("body").innerText();
    assert(!text.includes(server.root), "a local path shows");
  } finally {
    await server.stop();
  }
}

void main();
