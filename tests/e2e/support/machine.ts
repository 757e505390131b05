/** What a run needs from the machine: a browser, and a demo server of its own. */

import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PYTHON = join(ROOT, ".venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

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

export function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().on("error", reject);
    server.listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}
