import { afterEach, expect, test, vi } from "vitest";

import { connect, handOver, type Report } from "./assistant";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Gives the times at which sockets were opened. */
function assistantThatOpensAtTry(opensAt: number): number[] {
  const tries: number[] = [];
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal("location", { href: "https://buy.example.com/contract/sign" });
  vi.stubGlobal(
    "WebSocket",
    class extends EventTarget {
      static OPEN = 1;
      readyState = 1;
      send = vi.fn();
      constructor() {
        super();
        const outcome = tries.push(Date.now()) === opensAt ? "open" : "error";
        queueMicrotask(() => this.dispatchEvent(new Event(outcome)));
      }
    },
  );
  return tries;
}

test("it tries three more times, 300 ms apart, and then asks for the assistant", async () => {
  const tries = assistantThatOpensAtTry(5);

  await Promise.all([expect(connect(1)).rejects.toThrow("请打开签章助手"), vi.runAllTimersAsync()]);

  expect(tries).toEqual([0, 300, 600, 900]);
});

test("a browser without websockets is told so", async () => {
  vi.stubGlobal("WebSocket", undefined);

  await expect(connect(1)).rejects.toThrow("不支持 WebSocket");
});

test.each([
  ["asking", ["asking", "refused"]],
  ["done", ["done"]],
])("a close after %s is reported as %j", async (state, expected) => {
  assistantThatOpensAtTry(4);
  const [socket] = await Promise.all([connect(1), vi.runAllTimersAsync()]);
  const reports: Report[] = [];

  handOver(socket, { downloadUrl: "/down", uploadUrl: "/up" }, (report) => reports.push(report));
  socket.dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ state }) }));
  socket.dispatchEvent(new Event("close"));

  expect(socket.send).toHaveBeenCalledWith(
    '{"downloadUrl":"https://buy.example.com/down","uploadUrl":"https://buy.example.com/up"}',
  );
  expect(reports.map((each) => each.state)).toEqual(expected);
});
