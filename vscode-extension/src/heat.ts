import {
  type Disposable,
  languages,
  OverviewRulerLane,
  Range,
  type TextEditor,
  type TextEditorDecorationType,
  ThemeColor,
  Uri,
  window,
  workspace,
} from "vscode";
import { LANGUAGES } from "./client";
import { type Heat, heatRequest } from "./protocol";
import type { Server } from "./server";

const LEVELS = [1, 2, 3, 4];
const TYPING_PAUSE_MS = 150;

/** Marks the functions with the most self time in the gutter and the scroll bar. */
export class HeatMarks implements Disposable {
  private readonly decorations = new Map(LEVELS.map((level) => [level, decorationOf(level)]));
  private readonly listeners: Disposable[];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly server: Server) {
    const refreshSoon = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        for (const editor of window.visibleTextEditors) void this.refresh(editor);
      }, TYPING_PAUSE_MS);
    };
    this.listeners = [
      server.onDidChange(refreshSoon),
      window.onDidChangeVisibleTextEditors(refreshSoon),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (languages.match(LANGUAGES, document)) refreshSoon();
      }),
    ];
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const each of [...this.listeners, ...this.decorations.values()]) each.dispose();
  }

  private async refresh(editor: TextEditor): Promise<void> {
    const { document } = editor;
    if (document.uri.scheme !== "file" || !languages.match(LANGUAGES, document)) return;
    const { version } = document;
    // The client logs a failed request. Marks of unknown age are worse than none.
    const heat = await this.heatOf(document.uri).catch(() => []);
    if (document.version !== version) return;
    for (const [level, decoration] of this.decorations) {
      const lines = heat.filter((mark) => mark.level === level);
      editor.setDecorations(
        decoration,
        lines.map(({ line }) => new Range(line, 0, line, 0)),
      );
    }
  }

  private async heatOf(uri: Uri): Promise<Heat[]> {
    const { state } = this.server;
    if (state.kind !== "running" || !state.status.trace) return [];
    return (await this.server.client()).sendRequest(heatRequest, { uri: uri.toString() });
  }
}

/** The level shows in shape: in the number of bars, and in the width of the scroll bar's mark. */
function decorationOf(level: number): TextEditorDecorationType {
  return window.createTextEditorDecorationType({
    light: { gutterIconPath: barsIcon(level, "#b53000") },
    dark: { gutterIconPath: barsIcon(level, "#ff9a52") },
    gutterIconSize: "contain",
    overviewRulerColor: new ThemeColor("sledlens.heat"),
    overviewRulerLane: level > LEVELS.length / 2 ? OverviewRulerLane.Full : OverviewRulerLane.Left,
  });
}

/** Rising bars, as of a signal's strength. Those above the level are stubs. */
function barsIcon(level: number, colour: string): Uri {
  const bars = LEVELS.map((bar) => {
    const height = bar <= level ? 3 * bar : 1;
    return `<rect x="${4 * bar - 3}" y="${14 - height}" width="3" height="${height}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 17 16" fill="${colour}">${bars.join("")}</svg>`;
  return Uri.parse(`data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`);
}
