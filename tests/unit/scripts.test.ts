import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { SOURCE_FOLDERS } from "../../scripts/lib/build.mjs";
import { requireNode } from "../../scripts/lib/command.mjs";
import { claimData } from "../../scripts/lib/data.mjs";
import { fingerprint } from "../../scripts/lib/files.mjs";
import { satisfies } from "../../scripts/lib/install.mjs";
import { launch } from "../../scripts/lib/launch.mjs";
import { freePort } from "../../scripts/lib/ports.mjs";
import { inRoot, ROOT } from "../../scripts/lib/project.mjs";
import { readDevVars, readSettings } from "../../scripts/lib/settings.mjs";
import { playwrightTotals, stepTotals, summary, vitestTotals } from "../../scripts/lib/totals.mjs";

function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dotcard scripts "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A program whose child listens on a port, and which says when it does. */
const holdingPort = (port: number) =>
  `if (process.argv[2]) require("net").createServer().listen(${port}, "127.0.0.1", () => process.send("up"));
   else require("child_process").fork(__filename, ["child"]).on("message", (word) => process.send(word));`;

describe("settings", () => {
  test("default to loopback, and forgive spaces", () => {
    expect(readSettings({ PORT: "" })).toMatchObject({ port: 8787, host: "127.0.0.1" });
    expect(readSettings({ PORT: "9000 ", HOST: "0.0.0.0" })).toMatchObject({ port: 9000, host: "0.0.0.0" });
  });

  test("name a bad port", () => {
    for (const PORT of ["http", "-1", "80.5", "1e3", "65536"]) {
      expect(() => readSettings({ PORT })).toThrow(`PORT is "${PORT}"`);
    }
  });

  test("are read as Notepad and PowerShell save them", () => {
    const path = join(tempFolder(), ".dev.vars");
    for (const encoding of ["utf8", "utf16le"] as const) {
      writeFileSync(path, "\uFEFFKEY=é", encoding);
      expect(readDevVars(path)).toBe("KEY=é");
    }
  });

  test("Node versions are compared as numbers", () => {
    for (const old of ["18.20.8", "20.9.0"]) expect(() => requireNode(old)).toThrow(`this is ${old}`);
    for (const recent of ["20.19.0", "100.0.0"]) expect(() => requireNode(recent)).not.toThrow();
  });
});

describe("starting", () => {
  test("installs for a missing or changed package, but not for another system's binary", () => {
    const wanted = {
      packages: { "": {}, hono: { version: "4" }, fsevents: { version: "2", optional: true } },
    };
    expect(satisfies(wanted, { packages: { hono: { version: "4" } } })).toBe(true);
    expect(satisfies(wanted, { packages: { hono: { version: "3" } } })).toBe(false);
    expect(satisfies(wanted, { packages: {} })).toBe(false);
  });

  test("sees an edit or a rename, but not a file saved unchanged", () => {
    const folder = tempFolder();
    mkdirSync(join(folder, "web"));
    const after = (text: string) => {
      writeFileSync(join(folder, "web/a.ts"), text);
      return fingerprint(folder);
    };
    const first = after("par");
    expect(after("pro")).not.toBe(first);
    expect(after("par")).toBe(first);
    renameSync(join(folder, "web/a.ts"), join(folder, "web/b.ts"));
    expect(fingerprint(folder)).not.toBe(first);
  });

  test("watches every folder that the app's code comes from", () => {
    const importedBy = (file: string) =>
      [...readFileSync(file, "utf8").matchAll(/^(?!import type).*"(\.\.\/[^"]+\.tsx?)"/gm)].map(
        ([, path]) => relative(ROOT, resolve(dirname(file), path)).split(sep)[0],
      );
    const files = SOURCE_FOLDERS.flatMap((folder) =>
      readdirSync(inRoot(folder), { recursive: true }).map((name) => inRoot(folder, name)),
    );
    const reached = new Set(files.filter((file) => /\.tsx?$/.test(file)).flatMap(importedBy));
    expect(SOURCE_FOLDERS).toEqual(expect.arrayContaining([...reached]));
    expect(reached).toContain("golf");
  });

  test("gives a data folder to one server at a time, with the same secret", async () => {
    const data = join(tempFolder(), "data");
    const first = await claimData(data);
    await expect(claimData(data)).rejects.toThrow("Another Dotcard is using");
    first.release();
    const second = await claimData(data);
    second.release();
    expect(first.secret).toMatch(/^[0-9a-f]{64}$/);
    expect(second.secret).toBe(first.secret);
  });

  test("names a port that is in use", async () => {
    const port = await freePort(0);
    const other = createServer().listen(port, "127.0.0.1");
    onTestFinished(() => void other.close());
    await expect(freePort(port)).rejects.toThrow(`Port ${port} is in use`);
  });

  test("kill -9 of a program frees the port that its child held", async () => {
    const port = await freePort(0);
    const program = join(tempFolder(), "program.cjs");
    writeFileSync(program, holdingPort(port));
    const launched = launch(program, [], { onMessage: () => process.kill(launched.pid, "SIGKILL") });
    await launched.ended;
    expect(launched.crashed()).toBe(process.platform === "win32");
    await expect(freePort(port)).resolves.toBe(port);
  });

  test("kill -9 of a script ends what it launched, and that program's child", async () => {
    const [port, folder] = [await freePort(0), tempFolder()];
    const [script, program] = [join(folder, "script.mjs"), join(folder, "program.cjs")];
    writeFileSync(program, holdingPort(port));
    writeFileSync(
      script,
      `import { launch } from "${pathToFileURL(inRoot("scripts/lib/launch.mjs"))}";
       launch(process.argv[2], [], { onMessage: () => process.kill(process.pid, "SIGKILL") });`,
    );
    await once(spawn(process.execPath, [script, program]), "close");
    await expect(freePort(port)).resolves.toBe(port);
  });
});

test("the totals count a broken file, a crashed step and a flaky test as failures", () => {
  const vitest = vitestTotals({
    numTotalTests: 7,
    numPassedTests: 5,
    numFailedTests: 1,
    testResults: [
      { status: "failed", assertionResults: [{ status: "failed" }] },
      { status: "failed", assertionResults: [] },
    ],
  });
  const browser = playwrightTotals({ stats: { expected: 2, unexpected: 0, flaky: 1, skipped: 0 } });
  const steps = new Map([
    ["Lint", stepTotals(true)],
    ["Types", stepTotals(false)],
    ["Unit", stepTotals(false, vitest)],
    ["Browser", stepTotals(true, browser)],
  ]);
  expect(vitest).toEqual({ passed: 5, failed: 2, skipped: 1 });
  expect(summary(steps).split("\n").at(-1)).toBe("7 passed, 4 failed");
});
