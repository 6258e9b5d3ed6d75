// Makes docs/screenshot.png: the demo with its trace, and the hover of one function.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { CodeServer } from "./codeServer";
import { lineOf } from "./demo";
import { shows, Workbench } from "./workbench";

/** VS Code opens a hover 250 pixels tall. This drags its lower edge, as a user can, to show the rest. */
async function unfold(page: Page, hover: Locator): Promise<void> {
  const box = await hover.boundingBox();
  assert(box);
  const middle = box.x + box.width / 2;
  await page.mouse.move(middle, box.y + box.height + 1);
  await page.mouse.down();
  await page.mouse.move(middle, box.y + 2 * box.height, { steps: 5 });
  await page.mouse.up();
}

async function main(): Promise<void> {
  const server = new CodeServer({
    folderName: "demo",
    window: { viewport: { width: 1000, height: 760 }, deviceScaleFactor: 2 },
    settings: {
      "breadcrumbs.enabled": false,
      "editor.hover.above": false,
      "editor.occurrencesHighlight": "off",
      "editor.lightbulb.enabled": "off",
      "workbench.activityBar.location": "hidden",
      "workbench.colorTheme": "Dark Modern",
    },
  });
  writeFileSync(join(server.folder, ".sledlens.yaml"), "traces: xray-log.demo\n");
  try {
    const ui = new Workbench(await server.start());
    const submit = lineOf(server.folder, "void submit(");
    await ui.open("demo.cpp");
    await ui.run("View: Toggle Primary Side Bar Visibility");
    await ui.goToLine(submit);
    await shows(() => ui.lensesOn(submit), /^XRay #.* calls/);
    await shows(() => ui.hintsOn(lineOf(server.folder, "match(order)")), /tail/);
    const hover = await ui.hover(submit, "void su".length);
    await shows(() => hover.innerText(), /Trace:/);
    await unfold(ui.page, hover);

    assert(
      !(await ui.page.locator("body").innerText()).includes(server.root),
      "a local path shows",
    );
    await ui.page.screenshot({ path: "../docs/screenshot.png" });
  } finally {
    await server.stop();
  }
}

void main();
