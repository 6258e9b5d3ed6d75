import { type QuickPickItem, window, workspace } from "vscode";
import { plainText } from "./plainText";

const TITLE = "Load XRay Log";
const MAX_LOGS = 1000;

interface Row extends QuickPickItem {
  path?: string;
}

/** The runtime gives each log a random name, so the workspace's logs are offered by age. */
export async function askForLog(): Promise<string | undefined> {
  const chosen = await window.showQuickPick(rows(), { title: TITLE, placeHolder: "Newest first" });
  if (!chosen || chosen.path) return chosen?.path;
  const defaultUri = workspace.workspaceFolders?.[0]?.uri;
  const files = await window.showOpenDialog({ title: TITLE, openLabel: "Load", defaultUri });
  return files?.[0]?.fsPath;
}

async function rows(): Promise<Row[]> {
  // Null searches also what the user hides, as build folders often are.
  const found = await workspace.findFiles("**/xray-log.*", null, MAX_LOGS);
  const stats = await Promise.allSettled(
    found.map(async (uri) => ({ uri, time: (await workspace.fs.stat(uri)).mtime })),
  );
  const logs = stats
    .flatMap((stat) => (stat.status === "fulfilled" ? stat.value : []))
    .sort((a, b) => b.time - a.time)
    .map(({ uri, time }) => ({
      label: plainText(workspace.asRelativePath(uri)),
      description: new Date(time).toLocaleString(),
      path: uri.fsPath,
    }));
  return [...logs, { label: "$(folder-opened) Browse…", alwaysShow: true }];
}
