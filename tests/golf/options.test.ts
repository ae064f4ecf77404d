import { expect, test } from "vitest";
import { choice, items, number, table, toggle } from "../../golf/bets/options.ts";

const range = { label: "", min: 1, max: 9 };
const item = (id, value = 1, name = "Sandy") => ({ id, name, value });

test.each([
  ["toggle", toggle({ label: "", usual: true }), [true, false], [0, "true"]],
  [
    "choice",
    choice({ label: "", choices: { a: "", 1: "" }, usual: "a" }),
    ["a", "1"],
    ["b", 1, ["a"], "toString"],
  ],
  ["number", number({ ...range, usual: 1 }), [1, 9], [0, 10, 1.5, "1", Number.NaN]],
  [
    "table",
    table({ ...range, rows: ["", ""], usual: [1, 1] }),
    [[1, 9]],
    [[1], [1, 1, 1], [1, 10], [1, "1"], "11"],
  ],
  [
    "items",
    items({ ...range, most: 2, usual: [] }),
    [[], [item("a"), item("b", 9)]],
    [
      ["a", "b", "c"].map((id) => item(id)),
      [item("a"), item("a")],
      [item("a", 10)],
      [item("a", 1, " ")],
      item("a"),
    ],
  ],
])("a house rule that is a %s accepts only its own values", (_, option, good, bad) => {
  expect([...good, ...bad, null, undefined].filter(option.accepts)).toEqual(good);
});
