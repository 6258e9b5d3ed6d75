import { execFile } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, relative, sep } from "node:path";
import { promisify } from "node:util";

const OLDEST_VERSION = 17;
const VERSION_TIMEOUT_MS = 30_000;
const PROGRAM = process.platform === "win32" ? "java.exe" : "java";
const NEED = `Sledlens needs Java ${OLDEST_VERSION} or later`;

export class NoJavaError extends Error {}

export interface Java {
  path: string;
  /** The environment to run it in. */
  env: NodeJS.ProcessEnv;
}

export interface JavaSearch {
  /** The value of `sledlens.java`. */
  setting: string;
  env: NodeJS.ProcessEnv;
  /** Where a package for one platform has its own Java. */
  runtime: string;
  workspaceFolders: string[];
  /** Where to run Java. Not the workspace: a version manager's shim takes orders from its folder. */
  cwd: string;
}

/** A Java that can run the server: the setting, else the package's own, else JAVA_HOME, else PATH. */
export async function findJava(search: JavaSearch): Promise<Java> {
  if (search.setting.trim()) return fromSetting(search);

  const rejected: string[] = [];
  const own = join(search.runtime, "bin", PROGRAM);
  for (const path of [own, ...fromEnvironment(search.env)].filter(isFile)) {
    const java =
      path !== own && isInWorkspace(path, search.workspaceFolders)
        ? { fault: "is inside the workspace" }
        : await examine(path, search);
    if (!("fault" in java)) return java;
    rejected.push(`${path} ${java.fault}`);
  }
  const found = rejected.join("; ") || "there is none in JAVA_HOME or on PATH";
  throw new NoJavaError(
    `${NEED}, but ${found}. Install one, such as Temurin or your system's OpenJDK package, or give its path in the sledlens.java setting.`,
  );
}

async function fromSetting(search: JavaSearch): Promise<Java> {
  const path = unquote(search.setting).replace(/^~(?=[/\\])/, homedir);
  const refusal = (fault: string) =>
    new NoJavaError(`${NEED}, but the sledlens.java setting names ${path}, which ${fault}.`);
  if (!isAbsolute(path)) throw refusal("is not an absolute path");

  const program = ["bin", "Contents/Home/bin", "."]
    .map((folder) => join(path, folder, PROGRAM))
    .concat(path)
    .find(isFile);
  if (!program) throw refusal(existsSync(path) ? `holds no bin/${PROGRAM}` : "does not exist");
  const java = await examine(program, search);
  if ("fault" in java) throw refusal(java.fault);
  return java;
}

/** An empty or relative entry would mean the current folder, so it is left out. */
function fromEnvironment({ JAVA_HOME = "", PATH = "" }: NodeJS.ProcessEnv): Set<string> {
  const folders = [join(unquote(JAVA_HOME), "bin"), ...PATH.split(delimiter).map(unquote)];
  return new Set(
    folders.filter((folder) => isAbsolute(folder)).map((folder) => join(folder, PROGRAM)),
  );
}

/** A folder that holds the user's home is no project: their own Java is likely to be in it. */
function isInWorkspace(java: string, folders: string[]): boolean {
  return folders.some((folder) => contains(folder, java) && !contains(folder, homedir()));
}

async function examine(path: string, { env, cwd }: JavaSearch): Promise<Java | { fault: string }> {
  let report: string;
  try {
    // Unlike -version, this starts no JVM.
    const options = { env, cwd, timeout: VERSION_TIMEOUT_MS };
    report = (await promisify(execFile)(path, ["-fullversion"], options)).stderr;
  } catch {
    return { fault: "does not run" };
  }
  // Up to Java 8 the version reads "1.8.0".
  const version = / version "(?:1\.)?(\d+)/.exec(report)?.[1];
  if (!version) return { fault: "is not Java" };
  if (Number(version) < OLDEST_VERSION) return { fault: `is Java ${version}` };

  return { path, env: environmentForJava(env) };
}

/** `sledlens record` gives its program the user's own values, which it finds in SLEDLENS_USER_*. */
function environmentForJava(user: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = (value?: string) => (value === undefined ? "" : `=${value}`);
  return {
    ...user,
    // Options that are meant for other Java programs can keep this one from starting. The keys
    // stay, since the language client fills in those that are absent.
    JAVA_TOOL_OPTIONS: undefined,
    _JAVA_OPTIONS: undefined,
    // Java names files in the locale's encoding. Only in a UTF-8 locale can it open every path.
    LC_ALL: "C.UTF-8",
    SLEDLENS_USER_LC_ALL: kept(user.LC_ALL),
    SLEDLENS_USER_JAVA_TOOL_OPTIONS: kept(user.JAVA_TOOL_OPTIONS),
    SLEDLENS_USER__JAVA_OPTIONS: kept(user._JAVA_OPTIONS),
  };
}

function contains(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest.split(sep)[0] !== ".." && !isAbsolute(rest);
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Windows users paste paths with the quotes that Explorer puts around them. */
function unquote(path: string): string {
  return path.trim().replace(/^"(.*)"$/, "$1");
}
