import { type Disposable, StatusBarAlignment, ThemeColor, window, workspace } from "vscode";
import { NoJavaError } from "./java";
import { counted, plainText } from "./plainText";
import type { Binary, Status } from "./protocol";
import type { ServerState } from "./server";

const MAX_TOOLTIP_ROWS = 8;

interface Look {
  icon: string;
  text: string;
  tooltip: string;
  failed: boolean;
}

export class StatusBar implements Disposable {
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Left);

  constructor() {
    this.item.name = "Sledlens";
    this.item.command = "sledlens.menu";
  }

  show(state: ServerState): void {
    const { icon, text, tooltip, failed } = lookOf(state);
    this.item.text = `$(${icon}) ${plainText(text)}`;
    // A string, unlike a MarkdownString, is shown as it is.
    this.item.tooltip = tooltip;
    this.item.backgroundColor = failed
      ? new ThemeColor("statusBarItem.warningBackground")
      : undefined;
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}

export function contentsOf({ functions, probes }: Binary): string {
  const sites = counted(probes, "probe site");
  if (probes === 0) return counted(functions, "function");
  return functions === 0 ? sites : `${counted(functions, "function")} · ${sites}`;
}

function lookOf(state: ServerState): Look {
  switch (state.kind) {
    case "starting":
      return {
        icon: "loading~spin",
        text: "Sledlens",
        tooltip: "Sledlens is starting",
        failed: false,
      };
    case "down": {
      const text =
        state.cause instanceof NoJavaError ? "Sledlens: needs Java" : "Sledlens: stopped";
      return { icon: "error", text, tooltip: state.cause.message, failed: true };
    }
    case "running": {
      const { status } = state;
      return {
        icon: iconOf(status),
        text: status.binaries.length > 0 ? status.summary : `Sledlens: ${status.summary}`,
        tooltip: tooltipOf(status),
        failed: status.state === "failed",
      };
    }
  }
}

function iconOf({ state, overlay, problems }: Status): string {
  if (state === "loading") return "loading~spin";
  if (state === "failed") return "error";
  if (!overlay) return "eye-closed";
  return problems.length > 0 ? "warning" : "pulse";
}

function tooltipOf({ binaries, trace, baseline, overlay, problems }: Status): string {
  const inUse = binaries
    .filter(({ active }) => active)
    .map((binary) => `${workspace.asRelativePath(binary.path)}: ${contentsOf(binary)}`);
  return [
    overlay ? "Sledlens" : "Sledlens (overlay off)",
    ...firstRows(inUse),
    ...(trace ? [`Trace: ${workspace.asRelativePath(trace)}`] : []),
    ...(baseline ? [`Baseline: ${workspace.asRelativePath(baseline)}`] : []),
    ...firstRows(problems),
  ].join("\n");
}

function firstRows(rows: string[]): string[] {
  const more = rows.length - MAX_TOOLTIP_ROWS;
  return more > 0 ? [...rows.slice(0, MAX_TOOLTIP_ROWS), `and ${more} more`] : rows;
}
