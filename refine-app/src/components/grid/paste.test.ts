import { describe, expect, test } from "vitest";

import { ApiError } from "@/providers";

import { parseCells, tidyNumber } from "./clipboard";
import { type GridColumn, paste } from "./paste";
import { rowErrors } from "./rowErrors";

describe("the clipboard", () => {
  test.each([
    ["1\r\n2\r\n", [["1"], ["2"]]],
    ["1\r2", [["1"], ["2"]]],
    ["\r\n1\r\n\r\n3\r\n\r\n", [[""], ["1"], [""], ["3"], [""]]],
    ["\r\n", [[""]]],
    ['"两行\n备注"\t1\r\n', [["两行 备注", "1"]]],
    [
      '3/4"\t1\r\n1/2"\t2\r\n',
      [
        ['3/4"', "1"],
        ['1/2"', "2"],
      ],
    ],
    [
      '"A" 级\t1\r\nB\t2\r\n',
      [
        ['"A" 级', "1"],
        ["B", "2"],
      ],
    ],
    ["1,234.50\r\n", [["1,234.50"]]],
    ["\u00a0Φ57×3.5\u3000\t10㎡\n", [["Φ57×3.5", "10㎡"]]],
  ])("%j", (text, cells) => expect(parseCells(text)).toEqual(cells));

  test.each([
    ["￥1,234.50", "1234.50"],
    [" ¥ 12 ", "12"],
    ["１２．５元", "12.5"],
    ["12。5", "12.5"],
    // Not a thousands separator, so not ours to guess at.
    ["1,5", "1,5"],
    ["0,500", "0,500"],
    ["10²", "10²"],
    ["1.234,50", "1.234,50"],
    ["(12.00)", "(12.00)"],
  ])("the number %s", (text, tidy) => expect(tidyNumber(text)).toBe(tidy));
});

describe("pasting", () => {
  type Row = { a: string; b: string; isLocked?: boolean };
  const column = (key: "a" | "b"): GridColumn<Row> => ({
    key,
    title: key.toUpperCase(),
    cell: {
      get: (row) => row[key],
      set: (row, text) => ({ ...row, [key]: text }),
      isLocked: (row) => key === "a" && !!row.isLocked,
    },
  });
  const columns = [column("a"), column("b")];
  const from = (index: number) => ({ index, column: "a" });
  const blank = (): Row => ({ a: "", b: "" });
  const rows = [blank(), { a: "old", b: "old" }, blank()];

  test("a blank cell empties its own row, and shifts none", () => {
    expect(paste(rows, columns, from(0), [["1"], [""], ["3"]])).toMatchObject({
      rows: [{ a: "1" }, { a: "", b: "old" }, { a: "3" }],
    });
  });

  test("too many rows or columns change nothing", () => {
    expect(paste(rows, columns, from(2), [["1"], ["2"]])).toEqual({
      refusal: "复制了 2 行，从这里起只能填 1 行，未粘贴",
    });
    expect(paste(rows, columns, from(0), [["1", "2", "3"]])).toHaveProperty("refusal");
    expect(paste(rows, columns, from(2), [["1"], ["2"]], { blank, most: 3 })).toHaveProperty("refusal");
  });

  test("blanks that overhang are dropped", () => {
    expect(paste(rows, columns, from(2), [["1", "2", ""], [""], [""]])).toMatchObject({ count: 1 });
  });

  test("a grid that grows takes the extra rows, and a locked cell keeps its value", () => {
    const pasted = paste(
      [{ a: "fixed", b: "", isLocked: true }],
      columns,
      from(0),
      [
        ["1", "2"],
        ["3", "4"],
      ],
      { blank, most: 9 },
    );
    expect(pasted).toMatchObject({
      rows: [
        { a: "fixed", b: "2" },
        { a: "3", b: "4" },
      ],
    });
  });

  test("only a heading is skipped", () => {
    expect(paste(rows, columns, from(0), [["A"], ["1"]])).toMatchObject({
      skippedHeading: true,
      rows: [{ a: "1" }, {}, {}],
    });
    expect(paste(rows, columns, from(0), [["无"], ["1"]])).toMatchObject({
      rows: [{ a: "无" }, { a: "1" }, {}],
    });
  });
});

test("the server's errors find their cells", () => {
  const errors = { name: "请输入名称", "lines.11.num": "第 12 行：“M8：短”最多 5", "others.0.num": "第 1 行：错" };
  expect(rowErrors(new ApiError(400, "", { errors }), "lines")).toEqual([
    { index: 11, column: "num", message: "“M8：短”最多 5" },
  ]);
});
