/** `npm run sim:money` runs more sequences. */
import { describe, expect, onTestFinished, test } from "vitest";
import { rows } from "../../rounds/support.ts";
import { tabOf } from "../support.ts";
import { Club } from "./club.ts";
import { runSequence } from "./sequences.ts";
import { take } from "./steps.ts";

test.each([12, 14])(
  "no order of steps unbalances a book, bills a debt twice, costs somebody unasked, or moves a total by a change of identity: seed %i",
  async (seed) => expect((await runSequence(seed)).length).toBeGreaterThan(5),
);

describe("the model notices", () => {
  async function run(club: Club) {
    onTestFinished(() => club.close());
    for (const step of ["play", "renameOnTab", "collect"]) await take(club, step, 0, 5, 4);
  }

  test.each([
    [
      "A book does not sum to zero",
      "BEFORE INSERT ON crew_balances WHEN new.amount < 0 BEGIN SELECT RAISE(IGNORE); END",
    ],
    [
      "A debt is in two books",
      "BEFORE INSERT ON lines WHEN new.part = 'moved' AND new.crew IS NULL BEGIN SELECT RAISE(IGNORE); END",
    ],
    [
      "A total moved",
      `AFTER UPDATE OF name ON persons BEGIN
         UPDATE lines SET debtor = 'somebody', creditor = 'else' WHERE new.id IN (debtor, creditor); END`,
    ],
  ])("when D1 is made to go wrong: %s", async (complaint, trigger) => {
    await rows(`CREATE TRIGGER sabotage ${trigger}`);
    onTestFinished(() => rows("DROP TRIGGER sabotage"));
    await expect(run(await Club.open())).rejects.toThrow(complaint);
  });

  test("when a raised stake counts before it is agreed to", async () => {
    await rows(
      `CREATE TRIGGER sabotage AFTER INSERT ON entries BEGIN UPDATE entries SET awaiting = NULL WHERE seq = new.seq; END`,
    );
    onTestFinished(() => rows("DROP TRIGGER sabotage"));
    const club = await Club.open();
    onTestFinished(() => club.close());
    await take(club, "play", 0, 5, 1);
    await expect(take(club, "restake", 0, 0, 8)).rejects.toThrow("Somebody was not asked");
  });

  test("when one phone is shown another amount", async () => {
    const club = await Club.open(async (golfer) => {
      const tab = await tabOf(golfer);
      return {
        ...tab,
        debts: tab.debts.map((debt) => ({ ...debt, amount: debt.amount + Number(debt.to === tab.me) })),
      };
    });
    await expect(run(club)).rejects.toThrow("The ends of a line differ");
  });
});
