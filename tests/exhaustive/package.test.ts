// Installs the package as its users do, in folders outside the checkout. Only the installing may use the network.
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../support/cli.ts";

const NO_NETWORK = 'require("node:net").Socket.prototype.connect = () => process.abort();';
const CONSUMER = `
import { explore, InputError, type Level, parse, read, solve } from "calcsnap";
const [level]: Level[] = parse("0 3 8 '+2, +3'");
// @ts-expect-error: the types are real ones
const wrong: string = solve(level)[0].moves;
export const results = [wrong, explore(level).reachable, await read(new Uint8Array()).catch((error) => error instanceof InputError)];
export const kindOf = async (bytes: Uint8Array): Promise<string> => (await read(bytes)).kind;
`;
const PICTURE = resolve("public/example.png");
const INSTALLING = 600_000;
const IS_WINDOWS = process.platform === "win32";

const { folder, remove } = scratchFolder({ "no-network.cjs": NO_NETWORK });
afterAll(remove);

/** Without the settings that npm hands down to its scripts, as in a user's own shell. */
const SHELL = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|VITEST)/.test(name)));
const run = (cwd, command, ...args) => execa(command, args, { cwd, env: SHELL, extendEnv: false });

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const source = join(folder, "source");
  await run(folder, "git", "init", "-q", source);
  await run(source, "git", "--work-tree", resolve("."), "add", "-A");
  await run(source, "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Test");
  return `git+${pathToFileURL(source)}`;
}

/** Of the build that the other tests use. The install from git shows that packing builds by itself. */
async function tarball() {
  const source = join(folder, "built");
  const { scripts, workspaces, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of manifest.files) cpSync(name, join(source, name), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  return join(source, (await run(source, "npm", "pack", "--silent")).stdout);
}

describe.each([
  ["a git URL", gitUrl],
  ["a tarball", tarball],
])("installed globally from %s", (name, origin) => {
  const [prefix, empty] = [join(folder, name), join(folder, `${name}, elsewhere`)];
  // A program here finds the package as a project finds its dependency.
  const project = IS_WINDOWS ? prefix : join(prefix, "lib");
  const bin = IS_WINDOWS ? join(prefix, "calcsnap") : join(prefix, "bin", "calcsnap");
  const offline = {
    cwd: empty,
    env: {
      ...Object.fromEntries(["HOME", "USERPROFILE", "TMPDIR", "TEMP"].map((variable) => [variable, empty])),
      NODE_OPTIONS: `--require ${JSON.stringify(join(folder, "no-network.cjs"))}`,
    },
  };

  beforeAll(async () => {
    mkdirSync(empty);
    const options = ["--global", "--prefix", prefix, "--prefer-offline", "--no-audit", "--no-fund"];
    await run(folder, "npm", "install", ...options, "--allow-git=all", await origin());
  }, INSTALLING);

  it("solves a picture from any folder, and leaves no file behind", async () => {
    expect(await execa(bin, ["solve", PICTURE], offline)).toMatchObject({
      stderr: "",
      stdout: expect.stringContaining("Solved in 4 moves"),
    });
    expect(readdirSync(empty)).toEqual([]);
  });

  it("has the right --version and --help", async () => {
    expect((await execa(bin, ["--version"], offline)).stdout).toBe(JSON.parse(readFileSync("package.json")).version);
    expect((await execa(bin, ["--help"], offline)).stdout).toMatch(
      /Usage: calcsnap.*solve.*read.*explore.*24.*advent.*serve/s,
    );
  });

  it("serves the app on loopback, with its licence notices, and through a rebuild", async () => {
    // Not through the command's wrapper, which on Windows would leave the server running.
    const installed = join(project, "node_modules", "calcsnap");
    const main = join(installed, "dist/node/cli/main.js");
    const server = execa(process.execPath, [main, "serve", "--port", "0"], { ...offline, reject: false });
    onTestFinished(() => server.kill() && server);
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
    const text = async (path) => (await fetch(url + path)).text();
    expect(await text("")).toContain("<title>Calcsnap</title>");
    expect(await text("sw.js")).toContain("calcsnap.traineddata");
    expect(await text("licences.txt")).toMatch(/preact.*tesseract\.js-core.*Apache License.*workbox-window/s);

    // As a rebuild does it.
    const app = join(installed, "dist/app");
    rmSync(join(app, "sw.js"));
    expect((await fetch(`${url}sw.js`)).status).toBe(404);
    writeFileSync(join(app, "sw.js"), "rebuilt");
    writeFileSync(join(app, "new.js"), "new");
    expect([await text("sw.js"), await text("new.js")]).toEqual(["rebuilt", "new"]);
  });

  it("is a typed library", async () => {
    writeFileSync(join(project, "consumer.mts"), CONSUMER);
    const compiling = { cwd: project, preferLocal: true, localDir: resolve(".") };
    await execa("tsc", ["consumer.mts", "--strict", "--module", "nodenext"], compiling);
    const script = `
      const { results, kindOf } = await import("./consumer.mjs");
      console.log(JSON.stringify([...results, await kindOf((await import("node:fs")).readFileSync(process.argv[2]))]));`;
    writeFileSync(join(project, "main.mjs"), script);
    const { stdout } = await execa(process.execPath, [join(project, "main.mjs"), PICTURE], offline);
    expect(stdout).toBe('[3,9,true,"level"]');
  });
});
