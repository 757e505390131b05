import { fileURLToPath } from "node:url";

import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
  build: { outDir: "../core/site/web", emptyOutDir: true, chunkSizeWarningLimit: 1000 },
  // The Host header stays the browser's, or Django would refuse the request's origin.
  server: { proxy: { "/api": { target: process.env.XUNBI_API ?? "http://127.0.0.1:8000", changeOrigin: false } } },
  test: {
    environment: "jsdom",
    globals: true,
    // A zone with daylight saving, far from Shanghai, so that leaning on the browser's zone fails a test.
    env: { TZ: "America/New_York" },
    server: { deps: { inline: [/@refinedev/] } },
  },
});
