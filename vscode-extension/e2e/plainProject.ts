import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CodeServer } from "./codeServer";
import { shows, type Workbench } from "./workbench";

/** Opens a C project without XRay, and sees no trace of the extension once that has logged its verdict. */
export async function assertQuietInPlainProject(
  server: CodeServer,
  ui: Workbench,
  verdict: RegExp,
): Promise<void> {
  const folder = join(server.root, "plain");
  mkdirSync(folder);
  writeFileSync(join(folder, "hello.c"), "int main(void) { return 0; }\n");
  writeFileSync(join(folder, "Makefile"), "hello: hello.c\n");
  await server.openFolder(ui.page, folder);
  await ui.open("hello.c");
  await shows(() => Promise.resolve(server.extensionLog()), verdict);
  await ui.run("Notifications: Show Notifications");
  await ui.page.locator(".notifications-center.visible").waitFor();
  assert.equal(await ui.messages(), "");
  assert.equal(await ui.statusItem().count(), 0);
}
