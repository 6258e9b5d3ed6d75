// A real VS Code with the packaged extension: code-server on loopback, shown in Chromium.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { PATIENCE_MS } from "./workbench";

/** Keeps VS Code's own greetings and helpers out of the way. None is a setting of the extension. */
const QUIET = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "editor.stickyScroll.enabled": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export interface Launch {
  /** The name of the workspace folder. */
  folderName: string;
  /** The folder of testdata/ that it is a copy of. Default: the demo. */
  copyOf?: string;
  env?: NodeJS.ProcessEnv;
  settings?: Record<string, unknown>;
  /** Default: the universal package. */
  vsix?: string;
  window: Pick<BrowserContextOptions, "viewport" | "deviceScaleFactor">;
}

export class CodeServer {
  readonly root = mkdtempSync(join(tmpdir(), "sledlens-e2e-"));
  readonly folder: string;
  private readonly userData = join(this.root, "data");
  readonly logs = join(this.userData, "logs");
  private readonly cleanUps: (() => Promise<unknown>)[] = [];

  constructor(private readonly launch: Launch) {
    this.folder = join(this.root, launch.folderName);
    cpSync(resolve("../testdata", launch.copyOf ?? "demo"), this.folder, { recursive: true });
    // A log that is older than its program counts as stale, and a copy has its files in any order.
    for (const log of readdirSync(this.folder).filter((name) => name.startsWith("xray-log.")))
      utimesSync(join(this.folder, log), new Date(), new Date());
    mkdirSync(join(this.userData, "User"), { recursive: true });
    const settings = JSON.stringify({ ...QUIET, ...launch.settings });
    writeFileSync(join(this.userData, "User/settings.json"), settings);
  }

  async start(): Promise<Page> {
    const address = await this.serve();
    const browser = await chromium.launch({ executablePath: onPath("chromium") });
    this.cleanUps.push(() => browser.close());
    const page = await browser.newPage({
      ...this.launch.window,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.route(
      ({ origin }) => origin !== address.origin,
      (route) => route.abort(),
    );
    page.setDefaultTimeout(PATIENCE_MS);
    await this.openFolder(page, this.folder, address);
    return page;
  }

  async openFolder(page: Page, folder: string, address = new URL(page.url())): Promise<void> {
    address.searchParams.set("folder", folder);
    await page.goto(address.href);
    await page.locator(".explorer-item").first().waitFor();
  }

  /** What the extension has logged, in all windows. */
  extensionLog(): string {
    return readdirSync(this.logs, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith("Sledlens.log"))
      .map((name) => readFileSync(join(this.logs, name), "utf8"))
      .join("");
  }

  async stop(): Promise<void> {
    for (const cleanUp of this.cleanUps.reverse()) await cleanUp();
    rmSync(this.root, { recursive: true, maxRetries: 5 });
  }

  private async serve(): Promise<URL> {
    // conda's launcher splits paths at their spaces, so this does what it would.
    const prefix = resolve(realpathSync(onPath("code-server")), "../..");
    const node = join(prefix, "bin/node");
    const common = [
      join(prefix, "share/code-server/out/node/entry.js"),
      ["--user-data-dir", this.userData],
      ["--extensions-dir", join(this.root, "extensions")],
    ].flat();
    const env = {
      ...process.env,
      ...this.launch.env,
      EXTENSIONS_GALLERY: "{}",
      XDG_CONFIG_HOME: this.root,
      XDG_DATA_HOME: this.root,
      // As from a terminal: extensions get this environment, and not that of a login shell.
      VSCODE_CLI: "1",
    };
    execFileSync(node, [...common, "--install-extension", this.launch.vsix ?? "sledlens.vsix"], {
      env,
    });

    const options = [
      "--bind-addr=127.0.0.1:0",
      "--auth=none",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-workspace-trust",
    ];
    const server = spawn(node, [...common, ...options], {
      env,
      detached: true,
    });
    this.cleanUps.push(() => endGroup(server));
    const complaints = text(server.stderr);
    for await (const line of createInterface(server.stdout)) {
      const address = /listening on (http:\S+)/.exec(line)?.[1];
      if (address) {
        server.stdout.resume();
        return new URL(address);
      }
    }
    throw new Error(`code-server ended before it listened: ${await complaints}`);
  }
}

export function onPath(name: string): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`${name} is not on PATH`);
  return found;
}

/** code-server's extension host, and so the language server, would outlive code-server itself. */
async function endGroup(leader: ChildProcess): Promise<void> {
  if (leader.pid === undefined || leader.exitCode !== null) return;
  process.kill(-leader.pid, "SIGKILL");
  await once(leader, "exit");
}
