// Builds a .vsix: the universal one, or with --runtime and --target one that holds its own Java.
import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

const JAR = "../server/target/sledlens.jar";
const SOURCES = "../server/src/main";

const { runtime, target, out } = parseArgs({
  options: {
    runtime: { type: "string" },
    target: { type: "string" },
    out: { type: "string", default: "sledlens.vsix" },
  },
}).values;

const built = statSync(JAR, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = readdirSync(SOURCES, { recursive: true, encoding: "utf8" });
if (sources.some((name) => statSync(join(SOURCES, name)).mtimeMs > built)) {
  execSync("mvn -B -q -pl server package -Dmaven.test.skip", {
    cwd: "..",
    stdio: ["ignore", process.stderr],
  });
}

rmSync("dist", { recursive: true, force: true });

const { metafile } = buildSync({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  external: ["vscode"],
  platform: "node",
  target: "node20",
  minify: true,
  metafile: true,
});

cpSync(JAR, "dist/server/sledlens.jar");
cpSync("../server/jvm.options", "dist/server/jvm.options");
if (runtime) cpSync(runtime, "dist/server/runtime", { recursive: true });
cpSync("../docs/sledlens.schema.json", "dist/sledlens.schema.json");
cpSync("../LICENSE", "dist/LICENSE");

// The licences of the bundled packages ask that their text go with every copy.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  ),
);
const notices = [...packages].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} has no licence file`);
  return `== ${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, licence), "utf8")}`;
});
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices.join("\n"));

void createVSIX({
  packagePath: out,
  target,
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
