import { defineConfig } from "@playwright/test";

import { browserPath, demoServer } from "./support/machine";

const webServer = process.env.XUNBI_E2E_URL ? undefined : await demoServer();

const SELDOM_COLLECTING = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  "--initial-old-space-size=512",
  "--no-flush-bytecode",
  "--single-threaded-gc",
];

export default defineConfig({
  outputDir: "../../test-results",
  // The specs share one database.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  webServer,
  use: {
    baseURL: process.env.XUNBI_E2E_URL || webServer?.url.replace("/healthz", ""),
    launchOptions: {
      executablePath: browserPath(),
      args: [
        // A page lives for seconds, too short for optimised code or an emulated GPU to repay their cost.
        "--disable-gpu",
        `--js-flags=--no-maglev --no-turbofan ${SELDOM_COLLECTING.join(" ")}`,
        // With `reuseContext`, every load finds the bundle already compiled, which saves over a third of it.
        "--renderer-process-limit=1",
        "--disable-site-isolation-trials",
      ],
    },
    // Cookies, storage, routes and other tabs are cleared between tests.
    reuseContext: true,
    viewport: { width: 1440, height: 900 },
    // Neither Chinese nor Shanghai, since nothing on a screen may depend on them.
    locale: "en-US",
    timezoneId: "America/New_York",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
  },
});
