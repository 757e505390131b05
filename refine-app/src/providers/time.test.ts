import { afterEach, expect, test, vi } from "vitest";

import { addTime, now, secondsBetween, setServerTime, timeLeft } from "./time";

afterEach(() => vi.useRealTimers());

test("now follows the server's clock, however wrong the browser's is", () => {
  vi.useFakeTimers({ now: new Date("1999-01-01T00:00:00Z") });
  setServerTime("2025-12-31 23:59:30");
  vi.advanceTimersByTime(45_000);
  expect(now()).toBe("2026-01-01 00:00:15");
});

test("the hour that the browser's zone skips exists in Shanghai", () => {
  expect(new Date(2025, 2, 9, 2, 30).getHours()).toBe(3);
  expect(addTime("2025-03-09 01:30:00", 1, "hour")).toBe("2025-03-09 02:30:00");
  expect(secondsBetween("2025-03-09 00:00:00", "2025-03-10 00:00:00")).toBe(86_400);
});

test.each([
  ["2025-06-03 15:30:00", "2天3小时"],
  ["2025-06-03 12:30:00", "2天"],
  ["2025-06-02 11:59:59", "23小时59分"],
  ["2025-06-01 12:00:01", "0分1秒"],
  ["2025-06-01 12:00:00", null],
  ["2025-05-01 12:00:00", null],
])("the time left until %s is %s", (deadline, left) => {
  expect(timeLeft(deadline, "2025-06-01 12:00:00")).toBe(left);
});
