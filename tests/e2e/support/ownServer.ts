/** Servers that one spec starts for itself. */

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { freePort, PYTHON, ROOT } from "./machine";

export type Installation = { url: string; password: string };

/** Runs `use` against a first start of `serve`, with the password that it printed. */
export function withNewInstallation(use: (installation: Installation) => Promise<void>): Promise<void> {
  return inScratch((data) =>
    serving(ROOT, data, ["manage.py", "serve"], (url, printed) =>
      use({ url, password: /password: (\S+)/.exec(printed)![1]! }),
    ),
  );
}

/** Runs `use` against the demo of a copy of the checkout that has generated modules, and `edits` by path. */
export function withGeneratedModules(edits: Record<string, string>, use: (url: string) => Promise<void>) {
  return inScratch(async (folder) => {
    const [run, tree] = [promisify(execFile), join(folder, "tree")];
    await run(PYTHON, ["-m", "tests.codegen.checkout", folder], {
      cwd: ROOT,
      env: { ...process.env, DATABASE_URL: "" },
    });
    for (const [path, text] of Object.entries(edits)) writeFileSync(join(tree, path), text);
    const vite = join(ROOT, "node_modules/vite/bin/vite.js");
    await run(process.execPath, [vite, "build", "refine-app", "--logLevel=error"], { cwd: tree });
    await serving(tree, join(folder, "data"), ["-c", "from core.site.cli import main; main()", "demo"], use);
  });
}

async function inScratch(use: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "xunbi-e2e-"));
  try {
    await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function serving(
  cwd: string,
  data: string,
  words: string[],
  use: (url: string, printed: string) => Promise<void>,
) {
  const port = await freePort();
  const env = { ...process.env, XUNBI_DATA: data, DATABASE_URL: "" };
  const server = spawn(PYTHON, [...words, "--port", String(port)], { cwd, env });
  const closed = once(server, "close");
  let printed = "";
  try {
    await new Promise<void>((resolve, reject) => {
      const read = (text: Buffer) => (printed += text).includes("is ready") && resolve();
      server.stdout.on("data", read);
      server.stderr.on("data", read);
      void closed.then(() => reject(new Error(printed)));
    });
    await use(`http://127.0.0.1:${port}`, printed);
  } finally {
    server.kill();
    await closed;
  }
}
