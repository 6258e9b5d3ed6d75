import { commands, type QuickPickItem, window, workspace } from "vscode";
import { WorkspaceSymbolRequest } from "vscode-languageclient/node";
import { copy, inform, jumpTo, withProgress } from "./editor";
import { showDetails, showPlaces } from "./itemList";
import { plainText } from "./plainText";
import { detailsRequest, type Item, type Status } from "./protocol";
import type { Server } from "./server";
import { contentsOf } from "./statusBar";
import { showStatusPage } from "./statusPage";

export type Handler = (...args: unknown[]) => unknown;

/** An entry of `contributes.commands` in package.json. */
export interface Contribution {
  command: string;
  title: string;
}

export function commandHandlers(
  server: Server,
  contributions: Contribution[],
): Record<string, Handler> {
  return {
    "sledlens.reextract": () => withProgress("Re-extracting", server.execute("sledlens.reextract")),
    "sledlens.selectBinary": () => selectBinary(server),
    "sledlens.goToId": () => goToId(server),
    "sledlens.showChanges": () => server.execute("sledlens.showChanges"),
    "sledlens.toggleOverlay": () => server.execute("sledlens.toggleOverlay"),
    "sledlens.status": showStatusPage,
    "sledlens.restart": async () => {
      const client = await server.restart();
      if (client instanceof Error) throw client;
    },
    "sledlens.menu": () => showMenu(contributions),
    "sledlens.showDetails": (uri, line) => showLens(server, String(uri), Number(line)),
    "sledlens.showText": (text) => copy(String(text)),
  };
}

async function showMenu(contributions: Contribution[]): Promise<void> {
  const rows = contributions.map(({ command, title }) => ({ label: title, command }));
  const chosen = await window.showQuickPick(rows, { title: "Sledlens" });
  if (chosen) await commands.executeCommand(chosen.command);
}

async function showLens(server: Server, uri: string, line: number): Promise<void> {
  const items = await (await server.client()).sendRequest(detailsRequest, { uri, line });
  if (items.length > 0) await showDetails(items);
  else inform("Sledlens has nothing on this line any more.");
}

async function selectBinary(server: Server): Promise<void> {
  const { binaries = [], selected } = (await server.execute<Status>("sledlens.status")) ?? {};
  const tick = (isChosen: boolean) => (isChosen ? "$(check)" : "$(blank)");
  const rows: (QuickPickItem & { run: () => Thenable<unknown> })[] = binaries.map((binary) => ({
    label: `${tick(binary.path === selected)} ${plainText(workspace.asRelativePath(binary.path))}`,
    description: binary.active ? contentsOf(binary) : "another build, not in use",
    run: () => server.execute("sledlens.selectBinary", binary.path),
  }));
  if (binaries.length > 0) {
    rows.unshift({
      label: `${tick(!selected)} All binaries`,
      description: "the newest build of each",
      run: () => server.execute("sledlens.selectBinary"),
    });
  }
  rows.push({
    label: "$(gear) Name binaries in the settings…",
    run: () =>
      commands.executeCommand("workbench.action.openWorkspaceSettings", {
        query: "sledlens.binaries",
      }),
  });
  const placeHolder =
    binaries.length > 0
      ? "Choose the one to show where several hold a file"
      : "No binary with sleds or probes was found";
  await (await window.showQuickPick(rows, { title: "Select Binary", placeHolder }))?.run();
}

async function goToId(server: Server): Promise<void> {
  const client = await server.client();
  const typed = await window.showInputBox({
    title: "Go to Function ID",
    prompt: "An ID (12), a packed ID (#0x1000001), an address (0x24648), a name, or provider:name.",
  });
  const query = typed?.trim().replace(/^\d+$/, "#$&");
  if (!query) return;

  const symbols = (await client.sendRequest(WorkspaceSymbolRequest.type, { query })) ?? [];
  const items = symbols.map(({ name, containerName, location }): Item => ({
    label: name,
    description: containerName ?? "",
    location: { uri: location.uri, line: "range" in location ? location.range.start.line : 0 },
    copy: [{ label: "name", text: name }],
    children: [],
  }));
  if (items.length > 1) await showPlaces(`Matches for ${query}`, items);
  else if (items[0]?.location) await jumpTo(items[0].location);
  else inform(`No function or probe with a known source line matches ${query}.`);
}
