import { expect, test } from "vitest";

import { onPage } from "./placing";

const SHEET = { width: 600, height: 800 };

test.each([
  [0.5, 0.5, 0.5, 0.5],
  [0, 0, 0.1, 0.075],
  [1.2, 0.99, 0.9, 0.925],
])("a seal at %d, %d is kept wholly on its page", (x, y, keptX, keptY) => {
  expect(onPage({ page: 2, x, y }, SHEET, 118)).toEqual({ page: 2, x: keptX, y: keptY });
});
