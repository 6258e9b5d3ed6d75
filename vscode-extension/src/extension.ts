import { commands, type ExtensionContext, window, workspace } from "vscode";
import { commandHandlers, type Contribution } from "./commands";
import { showFailure } from "./failure";
import { Relevance } from "./relevance";
import { Server } from "./server";
import { JAVA_SETTING, SECTION } from "./settings";
import { StatusBar } from "./statusBar";
import { registerStatusPage } from "./statusPage";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("Sledlens", { log: true });
  const server = new Server(context.asAbsolutePath("dist/server"), log);
  const relevance = new Relevance();
  const statusBar = new StatusBar();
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
    ...registerStatusPage(server),
    relevance.onDidConfirm(present),
    server.onDidChange((state) => {
      if (
        state.kind === "running" &&
        (state.status.binaries.length > 0 || state.status.state === "failed")
      )
        relevance.confirm();
      present();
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
  for (const [name, handler] of Object.entries(
    commandHandlers(server, manifest.contributes.commands),
  )) {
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

export async function deactivate(): Promise<void> {
  await running?.stop();
}
