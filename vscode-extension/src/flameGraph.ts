import { type Disposable, ViewColumn, type WebviewPanel, window } from "vscode";
import { jumpTo } from "./editor";
import { showFailure } from "./failure";
import { flameGraphRequest, type Place } from "./protocol";
import type { Server } from "./server";
import { askForThread, type ThreadFilter } from "./threadChoice";

const NO_TRACE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'"><p>No trace is loaded.`;

/** The server's flame-graph page in a panel beside the source, which follows the trace. */
export class FlameGraphPanel implements Disposable {
  private panel: WebviewPanel | undefined;
  private filter: ThreadFilter = {};
  /** The log that `filter` was chosen for. The threads of another run have other numbers. */
  private filteredTrace: string | undefined;
  private latestRequest = 0;
  private readonly listener: Disposable;

  constructor(private readonly server: Server) {
    this.listener = server.onDidChange((state) => {
      if (state.kind !== "running" || state.status.state === "loading") return;
      if (state.status.trace !== this.filteredTrace) this.filter = {};
      this.filteredTrace = state.status.trace;
      this.refresh().catch(showFailure);
    });
  }

  async show(): Promise<void> {
    if (this.panel) this.panel.reveal();
    else this.panel = this.open();
    await this.refresh();
  }

  async chooseThread(): Promise<void> {
    const filter = await askForThread(this.server);
    if (!filter) return;
    this.filter = filter;
    await this.show();
  }

  dispose(): void {
    this.listener.dispose();
    this.panel?.dispose();
  }

  private open(): WebviewPanel {
    const panel = window.createWebviewPanel(
      "sledlens.flameGraph",
      "Flame Graph",
      ViewColumn.Beside,
      { enableScripts: true, localResourceRoots: [] },
    );
    panel.webview.onDidReceiveMessage((place: Place) => {
      const viewColumn = panel.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
      jumpTo(place, { viewColumn }).catch(showFailure);
    });
    panel.onDidDispose(() => {
      this.panel = undefined;
    });
    return panel;
  }

  private async refresh(): Promise<void> {
    const { panel } = this;
    if (!panel) return;
    const request = ++this.latestRequest;
    const page = await (await this.server.client()).sendRequest(flameGraphRequest, this.filter);
    // VS Code loads the page again only if it differs.
    if (request === this.latestRequest && panel === this.panel)
      panel.webview.html = page?.html ?? NO_TRACE;
  }
}
