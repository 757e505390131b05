import { expect, test } from "vitest";

import { aField, aResource } from "../examples.test-support";
import { chooseColumns } from "./columns";

const meta = aResource([aField("total", "money"), aField("typeId", "ref", { labelWire: "typeName", sortable: true })]);

test("figures keep right, and a reference sorts by its label", () => {
  expect(chooseColumns(meta, {}, { sortable: true })).toMatchObject([
    { key: "total", align: "right", sorter: false },
    { key: "typeName", sorter: true },
  ]);
});

test("columns are chosen, changed and added, and a hidden field's is left out", () => {
  const columns = chooseColumns(meta, {
    columns: ["hidden", { wire: "alsoHidden", title: "x" }, { wire: "total", title: "sum" }],
    overrides: { total: { width: 90 } },
    extraColumns: [{ key: "own", title: "own" }],
  });
  expect(columns).toMatchObject([{ key: "total", title: "sum", width: 90 }, { key: "own" }]);
});
