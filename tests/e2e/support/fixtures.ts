import { test as base, expect } from "@playwright/test";

type Refusal = { status: number; path: string; isSeen: boolean };

type Fixtures = {
  /** Declares that the server will answer a call with an error status, which the browser logs. 0 is no answer. */
  expectRefusal: (status: number, path: string) => void;
};

/** Fails a test on any console error, page error or request to another site, and on a refusal that never came. */
export const test = base.extend<Fixtures>({
  // Animations still run and fire their events, but a click need not wait for a dialog to settle.
  page: async ({ page, context }, use) => {
    const session = await context.newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 20 });
    await use(page);
    // The next test gets this page and context again.
    await context.clearPermissions();
    if (!page.isClosed()) await session.detach();
  },
  expectRefusal: [
    async ({ context, baseURL }, use) => {
      const declared: Refusal[] = [];
      const faults: string[] = [];
      context.on("weberror", (event) => faults.push(String(event.error().stack)));
      context.on("request", (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol.startsWith("http") && origin !== new URL(baseURL!).origin) faults.push(request.url());
      });
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        const [text, { url }] = [message.text(), message.location()];
        const status = text.startsWith("Failed to load resource") && Number(/status of (\d+)/.exec(text)?.[1] ?? 0);
        const matches = declared.filter((each) => each.status === status && url.includes(each.path));
        for (const each of matches) each.isSeen = true;
        if (matches.length === 0) faults.push(`${text} (${url})`);
      });

      await use((status, path) => declared.push({ status, path, isSeen: false }));

      await expect.poll(() => declared.filter((each) => !each.isSeen), "refusals that never came").toEqual([]);
      expect(faults, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],
});
