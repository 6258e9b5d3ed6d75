import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { after, it } from "node:test";
import { findJava, type JavaSearch } from "../src/java";

const root = mkdtempSync(join(tmpdir(), "sledlens java é-"));
after(() => {
  rmSync(root, { recursive: true });
});

/** An installation whose `java` prints a version, and leaves a mark that it ran. */
function install(name: string, version: string) {
  const home = join(root, name);
  const bin = join(home, "bin");
  const java = join(bin, "java");
  mkdirSync(bin, { recursive: true });
  const banner = `Picked up JAVA_TOOL_OPTIONS: -Xss2m\nopenjdk version "${version}" 2024-01-16`;
  writeFileSync(java, `#!/bin/sh\n: >"$0.ran"\necho '${banner}' >&2\n`, { mode: 0o755 });
  return { home, bin, java };
}

const java8 = install("8", "1.8.0_402");
const java11 = install("11", "11.0.22");
const java17 = install("17", "17.0.10");
const java26 = install("26", "26-ea");

const defaults: JavaSearch = {
  setting: "",
  env: {},
  runtime: root,
  workspaceFolders: [],
  cwd: root,
};

async function find(search: Partial<JavaSearch>): Promise<string> {
  return (await findJava({ ...defaults, ...search })).path;
}

it("prefers the setting, then JAVA_HOME, then PATH", async () => {
  const env = { JAVA_HOME: java17.home, PATH: java26.bin };
  assert.equal(await find({ env, setting: java26.java }), java26.java);
  assert.equal(await find({ env }), java17.java);
  assert.equal(await find({ env: { PATH: java26.bin } }), java26.java);
});

it("prefers the package's own Java to all but the setting, if it runs here", async () => {
  const env = { JAVA_HOME: java17.home };
  const own = install("project/extension/runtime", "25");
  const workspaceFolders = [join(root, "project")];
  assert.equal(await find({ env, runtime: own.home, workspaceFolders }), own.java);
  assert.equal(await find({ runtime: own.home, setting: java26.java }), java26.java);
  writeFileSync(own.java, "#!/no/such/loader\n");
  assert.equal(await find({ env, runtime: own.home }), java17.java);
});

it("takes the setting as users type it", async () => {
  for (const setting of [java17.home, `${java17.bin}/`, ` "${java17.java}" `]) {
    assert.equal(await find({ setting }), java17.java);
  }
  const bundle = install("temurin.jdk/Contents/Home", "21.0.2");
  assert.equal(await find({ setting: join(root, "temurin.jdk") }), bundle.java);
  process.env.HOME = root;
  assert.equal(await find({ setting: "~/17" }), java17.java);
});

it("passes over an old Java, and names it if there is no other", async () => {
  assert.equal(
    await find({ env: { JAVA_HOME: java8.home, PATH: `${java11.bin}:${java17.bin}` } }),
    java17.java,
  );
  await assert.rejects(
    find({ env: { JAVA_HOME: java8.home, PATH: java11.bin } }),
    /java is Java 8; .*java is Java 11\. Install/,
  );
  await assert.rejects(find({}), /needs Java 17 or later, but there is none/);
});

it("reports a wrong setting instead of using another Java", async () => {
  const env = { PATH: java17.bin };
  writeFileSync(join(root, "notes.txt"), "");
  for (const [setting, fault] of [
    [java11.home, /which is Java 11/],
    [join(root, "gone"), /which does not exist/],
    [root, /which holds no bin\/java/],
    [join(root, "notes.txt"), /which does not run/],
    ["17/bin/java", /which is not an absolute path/],
  ] as const) {
    await assert.rejects(find({ env, setting }), fault);
  }
});

it("runs no Java from the workspace or the current folder", async () => {
  const planted = install("project/jdk", "21.0.2");
  const env = { JAVA_HOME: relative(".", planted.home), PATH: `:.:${relative(".", planted.bin)}` };
  await assert.rejects(find({ env, cwd: planted.bin }), /there is none/);
  await assert.rejects(
    find({ env: { PATH: planted.bin }, workspaceFolders: [join(root, "project")] }),
    /is inside the workspace/,
  );
  assert.equal(existsSync(`${planted.java}.ran`), false);
});

it("uses the user's own Java when their home is the workspace", async () => {
  process.env.HOME = root;
  assert.equal(await find({ env: { PATH: java17.bin }, workspaceFolders: [root] }), java17.java);
});

it("runs Java in a UTF-8 locale, without tool options, and keeps the rest of the environment", async () => {
  const env = { LANG: "fr_FR.UTF-8", LC_ALL: "C", JAVA_TOOL_OPTIONS: "-XX:+UseG1GC" };
  assert.deepEqual((await findJava({ ...defaults, env, setting: java17.home })).env, {
    LANG: "fr_FR.UTF-8",
    LC_ALL: "C.UTF-8",
    JAVA_TOOL_OPTIONS: undefined,
    _JAVA_OPTIONS: undefined,
    SLEDLENS_USER_LC_ALL: "=C",
    SLEDLENS_USER_JAVA_TOOL_OPTIONS: "=-XX:+UseG1GC",
    SLEDLENS_USER__JAVA_OPTIONS: "",
  });
});
