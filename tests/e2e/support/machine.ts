/** What a run needs from the machine: a browser, and a demo server of its own. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Undefined leaves Playwright to use the one that it downloaded. */
export function browserPath(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium-headless-shell", "chromium", "chromium-browser"];
  const usual = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.XUNBI_BROWSER || usual.find(existsSync);
}

export async function demoServer() {
  // Each worker loads the configuration again, and must find the same port.
  const port = (process.env.XUNBI_E2E_PORT ||= String(await freePort()));
  // `--reset` must never reach a database of the user's.
  delete process.env.DATABASE_URL;
  const data = mkdtempSync(join(tmpdir(), "xunbi-e2e-"));
  process.on("exit", () => rmSync(data, { recursive: true, force: true }));
  return {
    command: `python3 -m tests.support.light_demo --reset --port ${port}`,
    cwd: ROOT,
    env: { XUNBI_DATA: data },
    url: `http://127.0.0.1:${port}/healthz`,
    // A first run also installs and builds.
    timeout: 600_000,
    gracefulShutdown: { signal: "SIGTERM", timeout: 10_000 } as const,
  };
}

export type Installation = { url: string; password: string };

/** Runs `use` against a first start of `serve`, with the password that it printed. */
export async function withNewInstallation(use: (installation: Installation) => Promise<void>): Promise<void> {
  const [port, data] = [await freePort(), mkdtempSync(join(tmpdir(), "xunbi-e2e-"))];
  const env = { ...process.env, XUNBI_DATA: data, DATABASE_URL: "" };
  const server = spawn("python3", ["manage.py", "serve", "--port", String(port)], { cwd: ROOT, env });
  const closed = once(server, "close");
  let printed = "";
  try {
    await new Promise<void>((resolve, reject) => {
      const read = (text: Buffer) => (printed += text).includes("is ready") && resolve();
      server.stdout.on("data", read);
      server.stderr.on("data", read);
      void closed.then(() => reject(new Error(printed)));
    });
    await use({ url: `http://127.0.0.1:${port}`, password: /password: (\S+)/.exec(printed)![1]! });
  } finally {
    server.kill();
    await closed;
    rmSync(data, { recursive: true, force: true });
  }
}

function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().on("error", reject);
    server.listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}
