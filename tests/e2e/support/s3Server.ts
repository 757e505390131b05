import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { PYTHON, ROOT } from "./machine";

export type Bucket = { endpoint: string; bucket: string; secret: string };

/** Runs `use` with an empty bucket of a real S3 server, or with null where none is installed. */
export async function withBucket(use: (bucket: Bucket | null) => Promise<void>): Promise<void> {
  const server = spawn(PYTHON, ["-m", "tests.support.s3_server"], { cwd: ROOT, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    const first = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    if (first.done) throw new Error("the S3 server did not start");
    await use(JSON.parse(first.value));
  } finally {
    server.stdin.end();
    await closed;
  }
}
