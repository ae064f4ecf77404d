import { expect, test } from "vitest";
import { stakeName } from "../../web/crews/league/league.ts";

test("a segment of a league match is named by its holes", () => {
  expect(stakeName({ kind: "segment", holes: [4, 5, 6], points: [1, 0] })).toBe("Holes 4–6");
});
