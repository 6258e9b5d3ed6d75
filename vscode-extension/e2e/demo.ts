// Facts about a copy of the demo, from its source and from what llvm-xray said of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const SLED = /id: (\d+), address: (\w+),.* function-name: '(.*)'/g;
const SUM_COLUMN = 7;

/** The line, from 1, that first holds the text. */
export function lineOf(folder: string, text: string, file = "demo.cpp"): number {
  const lines = readFileSync(join(folder, file), "utf8").split("\n");
  const index = lines.findIndex((line) => line.includes(text));
  assert(index >= 0, `${file} lacks ${text}`);
  return index + 1;
}

/** The ID and the sleds' addresses of the function whose name starts so. */
export function extracted(folder: string, name: string): { id: number; addresses: string[] } {
  const sleds = [...readFileSync(join(folder, "demo.yaml"), "utf8").matchAll(SLED)].filter((sled) =>
    sled[3]?.startsWith(name),
  );
  assert(sleds[0], `demo.yaml lacks ${name}`);
  return { id: Number(sleds[0][1]), addresses: sleds.map((sled) => String(sled[2]).toLowerCase()) };
}

/** The IDs in the demo's trace, by the total time that llvm-xray gives them. */
export function hottest(folder: string): number[] {
  const rows = readFileSync(join(folder, "account.csv"), "utf8").trim().split("\n").slice(1);
  return rows
    .map((row) => row.split(","))
    .sort((a, b) => Number(b[SUM_COLUMN]) - Number(a[SUM_COLUMN]))
    .map(([id]) => Number(id));
}

/** Builds the program again, and with it demo.yaml. */
export function rebuild(folder: string): void {
  const llvm = execFileSync("llvm-config-22", ["--bindir"], { encoding: "utf8" }).trim();
  const env = { ...process.env, PATH: [llvm, process.env.PATH].join(delimiter) };
  execFileSync("bash", ["-euo", "pipefail", "build.sh"], { cwd: folder, env, stdio: "pipe" });
}
