// The command that runs the jar, with its class-data archive. The shell script `sledlens` does the same.
import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Java } from "./java";

const JAR = "sledlens.jar";
const ARCHIVE = "sledlens.jsa";
/** From Java 24 on, the archive can hold the classes linked. */
const DUMP = ["-Xshare:dump", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+AOTClassLinking"];

/** `args` end where Sledlens' own arguments begin. `env` is the whole environment. */
export interface CommandLine {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

/** @param folder holds the jar and its JVM options */
export function commandLine(folder: string, java: Java): CommandLine {
  const archive = join(folder, ARCHIVE);
  const sharing = hasClassArchive(folder)
    ? [`-XX:SharedArchiveFile=${archive}`, `-Dsledlens.classArchive=${archive}`]
    : [];
  const args = [`@${join(folder, "jvm.options")}`, ...sharing, "-jar", join(folder, JAR)];
  return { command: java.path, args, env: java.env };
}

/** Makes the archive for the next start, unless it is there. */
export async function makeClassArchive(folder: string, java: Java): Promise<void> {
  if (hasClassArchive(folder)) return;
  const run = (...args: string[]) =>
    promisify(execFile)(java.path, ["@jvm.options", "-cp", join(folder, JAR), ...args], {
      cwd: folder,
      env: java.env,
    });
  // Each window is a process, and must not see another's archive before that is whole.
  const draft = join(folder, `${ARCHIVE}.${process.pid}`);
  const list = `${draft}.list`;
  await writeFile(list, "");
  try {
    await run(`-XX:DumpLoadedClassList=${list}`, "dev.sledlens.cli.Rehearsal");
    await run(...DUMP, `-XX:SharedClassListFile=${list}`, `-XX:SharedArchiveFile=${draft}`);
    const { mtime } = await stat(join(folder, JAR));
    await utimes(draft, mtime, mtime);
    await rename(draft, join(folder, ARCHIVE));
  } finally {
    await Promise.all([list, draft].map((file) => rm(file, { force: true })));
  }
}

/** An archive is given its jar's time. With another time it is outdated, or was cut short and would crash Java. */
function hasClassArchive(folder: string): boolean {
  const time = (name: string) =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.mtime.getTime();
  return time(ARCHIVE) === time(JAR);
}
