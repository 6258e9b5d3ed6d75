import { commands, type ExtensionContext, window, workspace } from "vscode";
import { commandHandlers, type Contribution } from "./commands";
import { showFailure } from "./failure";
import { FlameGraphPanel } from "./flameGraph";
import { HeatMarks } from "./heat";
import type { Status } from "./protocol";
import { Relevance } from "./relevance";
import { Server } from "./server";
import { JAVA_SETTING, SECTION } from "./settings";
import { StatusBar } from "./statusBar";
import { registerStatusPage } from "./statusPage";
import { traceHandlers } from "./traceCommands";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("Sledlens", { log: true });
  const server = new Server(context.asAbsolutePath("dist/server"), log);
  const relevance = new Relevance();
  const statusBar = new StatusBar();
  const flameGraph = new FlameGraphPanel(server);
  running = server;

  function present(): void {
    if (!relevance.isRelevant) return;
    statusBar.show(server.state);
    if (server.state.kind === "down") void showFailure(server.state.cause);
  }

  context.subscriptions.push(
    log,
    relevance,
    statusBar,
    flameGraph,
    new HeatMarks(server),
    ...registerStatusPage(server),
    relevance.onDidConfirm(present),
    server.onDidChange((state) => {
      if (
        state.kind === "running" &&
        (state.status.binaries.length > 0 || state.status.state === "failed")
      )
        relevance.confirm();
      present();
      if (state.kind === "running") void shareCallHierarchy(server, state.status);
    }),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration(JAVA_SETTING)) void server.restart();
      else if (change.affectsConfiguration(SECTION)) void server.settingsChanged();
    }),
    commands.registerCommand("sledlens.showLog", () => {
      log.show();
    }),
  );

  const manifest = context.extension.packageJSON as { contributes: { commands: Contribution[] } };
  const handlers = {
    ...commandHandlers(server, manifest.contributes.commands),
    ...traceHandlers(server, flameGraph, context.workspaceState),
  };
  for (const [name, handler] of Object.entries(handlers)) {
    const command = commands.registerCommand(name, async (...args: unknown[]) => {
      relevance.confirm();
      try {
        await handler(...args);
      } catch (cause) {
        void showFailure(cause);
      }
    });
    context.subscriptions.push(command);
  }

  void server.restart();
  void relevance.lookAround();
}

async function shareCallHierarchy(server: Server, { trace, overlay }: Status): Promise<void> {
  (await server.client()).offerCallHierarchy(overlay && trace !== undefined);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
