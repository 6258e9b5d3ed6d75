// The commands that load, record, show and compare traces.
import { basename } from "node:path";
import { commands, type Memento, Uri, window } from "vscode";
import type { Handler } from "./commands";
import { inform, withProgress } from "./editor";
import type { FlameGraphPanel } from "./flameGraph";
import { showHottest } from "./hottest";
import { showPlaces } from "./itemList";
import { askForLog } from "./logChoice";
import { largestChangesRequest, type Status } from "./protocol";
import { recordTrace } from "./recordTrace";
import type { Server } from "./server";

const CHANGES_LIMIT = 200;

export function traceHandlers(
  server: Server,
  flameGraph: FlameGraphPanel,
  memory: Memento,
): Record<string, Handler> {
  const needingTrace = (show: () => Promise<unknown>) => async () => {
    if ((await server.execute<Status>("sledlens.status"))?.trace) await show();
    else await offerTrace();
  };
  return {
    "sledlens.recordTrace": async () => {
      const log = await recordTrace(server, memory);
      if (log) await loadTrace(server, log);
    },
    "sledlens.loadTrace": (log) => loadTrace(server, log),
    "sledlens.clearTrace": () => server.execute("sledlens.clearTrace"),
    "sledlens.hottest": needingTrace(() => showHottest(server)),
    "sledlens.showFlameGraph": needingTrace(() => flameGraph.show()),
    "sledlens.filterFlameGraph": needingTrace(() => flameGraph.chooseThread()),
    "sledlens.pinBaseline": needingTrace(() => pinBaseline(server)),
    "sledlens.clearBaseline": () => server.execute("sledlens.clearBaseline"),
    "sledlens.showLargestChanges": needingTrace(() => showLargestChanges(server)),
  };
}

/** @param log a URI from the Explorer's menu, a path from a key binding, or nothing */
async function loadTrace(server: Server, log: unknown): Promise<void> {
  await server.client();
  const given = log instanceof Uri ? log.fsPath : log;
  const path = typeof given === "string" ? given : await askForLog();
  if (path)
    await withProgress(`Reading ${basename(path)}`, server.execute("sledlens.loadTrace", path));
}

async function offerTrace(): Promise<void> {
  const chosen = await window.showInformationMessage(
    "No trace is loaded.",
    { title: "Record Trace…", command: "sledlens.recordTrace" },
    { title: "Load Trace…", command: "sledlens.loadTrace" },
  );
  if (chosen) await commands.executeCommand(chosen.command);
}

async function pinBaseline(server: Server): Promise<void> {
  const baseline = (await server.execute<Status>("sledlens.pinBaseline"))?.baseline;
  if (baseline) inform(`Pinned ${basename(baseline)}. The next trace is compared with it.`);
}

async function showLargestChanges(server: Server): Promise<void> {
  const client = await server.client();
  const items = await client.sendRequest(largestChangesRequest, { limit: CHANGES_LIMIT });
  if (items.length > 0) await showPlaces("Largest changes against the baseline", items);
  else if (server.state.kind === "running" && server.state.status.baseline)
    inform("No function differs from the baseline by more than noise.");
  else inform("There is no baseline. Run Pin Trace as Baseline, then record or load another.");
}
