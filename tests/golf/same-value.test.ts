import fc from "fast-check";
import { expect, test } from "vitest";
import { sameValue } from "../../golf/same-value.ts";

test("a value is the same after a trip through JSON, and differs from any that is written otherwise", () => {
  const sorted = (_, value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const holds = fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
    const [first, second] = [a, b].map((value) => JSON.stringify(value, sorted));
    expect([sameValue(a, JSON.parse(first)), sameValue(a, b)]).toEqual([true, first === second]);
  });
  fc.assert(holds, { seed: 1 });
});

test.each([
  [{ by: "a", stake: undefined }, { by: "a" }, true],
  [{ by: "a", stake: null }, { by: "a" }, false],
  [["a", "b"], ["b", "a"], false],
  [[], {}, false],
  [JSON.parse('{"__proto__":{}}'), {}, false],
])("%j and %j: %s", (a, b, isSame) => expect([sameValue(a, b), sameValue(b, a)]).toEqual([isSame, isSame]));
