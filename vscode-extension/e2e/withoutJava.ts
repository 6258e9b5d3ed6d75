import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** Variables that hide Java: each folder of PATH that has one is replaced with links to its other programs. */
export function withoutJava(): NodeJS.ProcessEnv {
  const programs = mkdtempSync(join(tmpdir(), "sledlens-path-"));
  process.once("exit", () => {
    rmSync(programs, { recursive: true });
  });
  const folders = (process.env.PATH?.split(delimiter) ?? []).map((folder, index) => {
    if (!existsSync(join(folder, "java"))) return folder;
    const copy = join(programs, String(index));
    mkdirSync(copy);
    for (const name of readdirSync(folder)) {
      if (name !== "java") symlinkSync(join(folder, name), join(copy, name));
    }
    return copy;
  });
  return { JAVA_HOME: undefined, PATH: folders.join(delimiter) };
}
