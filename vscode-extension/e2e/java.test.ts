// A machine without Java, on which the user then names one.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onPath } from "./codeServer";
import { lineOf } from "./demo";
import { assertQuietInPlainProject } from "./plainProject";
import { session } from "./session";
import { withoutJava } from "./withoutJava";
import { shows, type Workbench } from "./workbench";

const { server, step } = session({ folderName: "demo", env: withoutJava() });

/** A Java that notes each run in a file beside it. It also makes the class-data archive, which is not the server. */
function watchedJava(name: string) {
  const path = join(server.root, name);
  const script = [
    "#!/bin/sh",
    ': >"$0.ran"',
    'case " $* " in *" lsp "*) echo $$ >"$0.pid" ;; esac',
    `exec '${onPath("java")}' "$@"`,
  ];
  writeFileSync(path, script.join("\n"), { mode: 0o755 });
  return {
    path,
    hasRun: () => existsSync(`${path}.ran`),
    pid: () => Number(readFileSync(`${path}.pid`, "utf8")),
  };
}

const usersJava = watchedJava("users-java");
const workspacesJava = watchedJava("workspaces-java");
mkdirSync(join(server.folder, ".vscode"));
writeFileSync(
  join(server.folder, ".vscode/settings.json"),
  JSON.stringify({ "sledlens.java": workspacesJava.path }),
);

step("does not ask for Java in a project without XRay", (ui) =>
  assertQuietInPlainProject(server, ui, /needs Java/),
);

step("says what to install, and runs no Java that the workspace names", async (ui) => {
  await server.openFolder(ui.page, server.folder);
  await ui.open("demo.cpp");
  await shows(
    () => ui.messages(),
    /^Sledlens needs Java 17 or later, but there is none .* Install one.*$/,
  );
  await shows(() => ui.status(), "Sledlens: needs Java");
  assert.equal(workspacesJava.hasRun(), false);
});

step("has a button to the setting, and starts once that names a Java", async (ui) => {
  await ui.page.getByRole("button", { name: "Open Setting" }).click();
  await ui.page.locator("[data-key='sledlens.java'] input").fill(usersJava.path);
  await shows(() => ui.status(), /^demo · /);
  await ui.page.keyboard.press("Escape");
  await shows(() => ui.lensesOn(lineOf(server.folder, "int parse_order(")), /^XRay #\d/);
});

for (const [name, end] of [
  ["starts the server again after a crash", () => process.kill(usersJava.pid(), "SIGKILL")],
  ["restarts the server when asked", (ui: Workbench) => ui.run("Sledlens: Restart Server")],
] as const) {
  step(name, async (ui) => {
    const old = usersJava.pid();
    await end(ui);
    await shows(() => Promise.resolve(usersJava.pid() === old ? "old" : "new"), "new");
    await shows(() => ui.status(), /^demo · /);
    await shows(() => ui.lensesOn(lineOf(server.folder, "int parse_order(")), /^XRay #\d/);
    assert.throws(() => process.kill(old, 0), /ESRCH/);
  });
}
