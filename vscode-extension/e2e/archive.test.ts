// The command-line archive, unpacked outside the checkout on a machine without Java.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, it } from "node:test";
import { withoutJava } from "./withoutJava";

const name = `sledlens-${process.platform}-${process.arch}`;
const folder = mkdtempSync(join(tmpdir(), "sledlens é "));
const installed = join(folder, name);
const noJava = withoutJava();
const env = {
  ...process.env,
  ...noJava,
  PATH: [join(installed, "bin"), noJava.PATH].join(delimiter),
};
execFileSync("tar", ["-xzf", resolve("../dist", `${name}.tar.gz`), "-C", folder]);
cpSync("../testdata/demo", folder, { recursive: true });
after(() => {
  rmSync(folder, { recursive: true });
});

function bash(script: string): string {
  return execFileSync("bash", ["-c", script], { cwd: folder, env, encoding: "utf8" });
}

it("starts with its own Java, and readies a class-data archive", () => {
  assert.match(bash("! command -v java && sledlens --version"), /^sledlens \d\S*\n$/);
  assert.match(bash(`ls ${name}/server`), /^sledlens\.jsa$/m);
});

it("records a program in the user's own environment, and lists the trace", () => {
  writeFileSync(
    join(folder, "env.c"),
    `#include <stdio.h>
    extern char **environ;
    [[clang::xray_always_instrument]] void show(char *variable) { puts(variable); }
    int main(void) { for (char **next = environ; *next; next++) show(*next); }`,
  );
  const users = "env -u LC_ALL JAVA_TOOL_OPTIONS='-Xmx1m -XX:+UseG1GC' _JAVA_OPTIONS= jar=mine";
  const alone = bash(`clang-22 -g -fxray-instrument env.c -o show-env && ${users} ./show-env`);
  const recorded = bash(`${users} sledlens record -o env.log -- ./show-env`);

  const variables = (text: string) =>
    text
      .split("\n")
      .filter((line) => !/^(XRAY_\w+|_)=/.test(line))
      .sort();
  assert.deepEqual(variables(recorded), variables(alone));
  const calls = recorded.match(/^\w+=/gm)?.length ?? 0;
  assert.match(bash("sledlens list show-env --trace env.log"), new RegExp(`show +${calls} calls`));
});

it("holds its own licence and the runtime's", () => {
  assert.match(readFileSync(join(installed, "LICENSE"), "utf8"), /Apache License/);
  const runtimes = readFileSync(join(installed, "server/runtime/LICENSE"), "utf8");
  assert.match(runtimes, /GNU General Public License/i);
  assert.match(runtimes, /classpath/i);
});

it("has a manual page with every command, which groff takes without a warning", () => {
  const page = bash(`groff -man -ww -Tascii -P-cbou ${name}/share/man/man1/sledlens.1 2>&1`);
  const commands =
    bash("sledlens --help")
      .split("Commands:")[1]
      ?.match(/(?<=^ {2})\w+/gm) ?? [];
  assert(commands.length > 5);
  for (const command of commands) assert.match(page, new RegExp(`^ +sledlens ${command} `, "m"));
  assert.doesNotMatch(page, /^troff:/m);
});

it("completes commands and options in bash", () => {
  const complete = (line: string) =>
    bash(`source ${name}/share/bash-completion/completions/sledlens
      COMP_LINE='${line}' COMP_WORDS=(${line}) COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
      _complete_sledlens 2>/dev/null; echo "\${COMPREPLY[@]}"`).trim();
  assert.equal(complete("sledlens sta"), "status");
  assert.equal(complete("sledlens list --js"), "--json");
});
