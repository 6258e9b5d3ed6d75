import { cpSync } from "node:fs";
import { after, before, it } from "node:test";
import { CodeServer, type Launch } from "./codeServer";
import { Workbench } from "./workbench";

/** Tall enough for all of demo.cpp: VS Code draws only the lines in view. */
const WINDOW = { viewport: { width: 1200, height: 2000 } };

type Step = (name: string, body: (ui: Workbench) => Promise<void>) => void;

/** One window for a file's tests, which run in order. A failure leaves a picture and logs in e2e/failures. */
export function session(launch: Pick<Launch, "folderName" | "copyOf" | "env" | "vsix">): {
  server: CodeServer;
  step: Step;
} {
  const server = new CodeServer({
    ...launch,
    window: WINDOW,
    settings: { "editor.scrollBeyondLastLine": false },
  });
  let ui: Workbench;
  let failed = false;
  before(async () => {
    ui = new Workbench(await server.start());
  });
  after(() => server.stop());

  const step: Step = (name, body) => {
    it(name, async (test) => {
      if (failed) {
        test.skip("an earlier step failed");
        return;
      }
      try {
        await body(ui);
      } catch (failure) {
        failed = true;
        await ui.page.screenshot({ path: `e2e/failures/${name.replace(/\W+/g, "-")}.png` });
        cpSync(server.logs, "e2e/failures/logs", { recursive: true });
        throw failure;
      }
    });
  };
  return { server, step };
}
