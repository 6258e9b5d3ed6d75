import { type Disposable, EventEmitter, Uri, window, workspace } from "vscode";
import type { Server, ServerState } from "./server";

const ADDRESS = Uri.from({ scheme: "sledlens", path: "Sledlens Status.txt" });

/** A read-only document with the server's status, kept current while it is open. */
export function registerStatusPage(server: Server): Disposable[] {
  const changed = new EventEmitter<Uri>();
  return [
    server.onDidChange(() => {
      changed.fire(ADDRESS);
    }),
    workspace.registerTextDocumentContentProvider(ADDRESS.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: () => textOf(server.state),
    }),
  ];
}

export async function showStatusPage(): Promise<void> {
  await window.showTextDocument(ADDRESS);
}

function textOf(state: ServerState): string {
  if (state.kind === "running") return state.status.text;
  return state.kind === "down" ? state.cause.message : "The server is starting.";
}
