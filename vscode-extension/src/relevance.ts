import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import {
  type Disposable,
  EventEmitter,
  languages,
  type TextDocument,
  type Uri,
  workspace,
} from "vscode";
import { LANGUAGES } from "./client";
import { hasWorkspaceSettings } from "./settings";

const SIGNS =
  /-fxray-instrument|instrument-xray|xray_(always|never)_instrument|__xray_|<xray\/|<sys\/sdt\.h>|\b(DTRACE|STAP)_PROBE/;
const BUILD_FILES = [
  "CMakeLists.txt",
  "CMakePresets.json",
  "Makefile",
  "meson.build",
  ".bazelrc",
  ".cargo/config.toml",
  "compile_flags.txt",
  "compile_commands.json",
  "build/compile_commands.json",
];
/** A compilation database can be huge, and repeats its flags in every entry. */
const BUILD_FILE_BYTES = 256 * 1024;

/**
 * Whether this window has to do with XRay or probes, judged without the server, which may lack a
 * Java. The extension starts in every C, C++ and Rust project, and stays out of sight in the others.
 */
export class Relevance implements Disposable {
  private readonly confirmed = new EventEmitter<void>();
  readonly onDidConfirm = this.confirmed.event;
  isRelevant = false;

  private readonly opened = workspace.onDidOpenTextDocument((document) => {
    this.lookAt(document);
  });

  async lookAround(): Promise<void> {
    for (const document of workspace.textDocuments) this.lookAt(document);
    for (const { uri } of workspace.workspaceFolders ?? []) {
      if (!this.isRelevant && (await usesXRay(uri))) this.confirm();
    }
  }

  confirm(): void {
    if (this.isRelevant) return;
    this.isRelevant = true;
    this.confirmed.fire();
  }

  dispose(): void {
    this.opened.dispose();
  }

  private lookAt(document: TextDocument): void {
    if (
      !this.isRelevant &&
      languages.match(LANGUAGES, document) &&
      SIGNS.test(document.getText())
    ) {
      this.confirm();
    }
  }
}

async function usesXRay(folder: Uri): Promise<boolean> {
  if (hasWorkspaceSettings(folder) || existsSync(join(folder.fsPath, ".sledlens.yaml")))
    return true;
  const heads = await Promise.allSettled(
    BUILD_FILES.map((name) => head(join(folder.fsPath, name))),
  );
  return heads.some((text) => text.status === "fulfilled" && SIGNS.test(text.value));
}

async function head(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(BUILD_FILE_BYTES) });
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await file.close();
  }
}
