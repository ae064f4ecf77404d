import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { newBet } from "../../../golf/bets/bets.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { newSeat } from "../../../protocol/round/opening.ts";
import { deliveryOf } from "../../../worker/round/results/delivery.ts";
import { record } from "../../../worker/round/results/record.ts";
import { newGuest, signUp } from "../support/golfers.ts";
import { enter, hostGame, playRound } from "../support/rounds.ts";
import { endAndPay, inRoom, payout, playOut, rows } from "./support.ts";

describe("paying", () => {
  test("ending from two phones, and again after a lost answer, pays once", async () => {
    const [ana, ben] = [await signUp("ana"), await signUp("ben")];
    const { id, lines } = await hostGame(ana, ben);
    await playOut(lines[0], ["h", lines[1].seat]);
    const second = await enter(ana, id);
    const [end, command] = [{ type: "round.end" }, newLongId()];
    await Promise.all([lines[0].command(end, command), second.command(end), second.command(end, command)]);
    await second.until(() => second.cells.paid);
    expect(await payout(id, ana, ben)).toEqual({ totals: [15, 0], feed: [15], transfers: [15] });

    await second.must({ type: "round.reopen" });
    expect((await second.command(end, command)).verdict).toBe("applied");
    expect((await second.hello([command])).verdicts).toEqual({ [command]: { verdict: "applied" } });
    expect(second.cells.status).toBe("active");
  });

  test("a reopened round takes the difference, and everyone can read who changed what", async () => {
    const [ana, ben] = [await signUp("ana"), await signUp("ben")];
    await playRound(ana, await signUp("cy"));
    const { id, lines } = await playRound(ana, ben);
    await lines[0].must({ type: "round.reopen" });
    await lines[1].must({ type: "score.set", seat: "h", hole: 1, value: 15, was: 4 });
    await endAndPay(lines[0]);
    // The front nine is now 47 against 45. The 18 is still Ana's, 83 against 90.
    const { totals, feed, transfers } = await payout(id, ana, ben);
    expect([totals, feed.sort((a, b) => a - b), transfers]).toEqual([[25, 5], [5, 10], [5]]);
    expect((await ben.ask("GET", `/rounds/${id}/log`)).body.entries).toContainEqual(
      expect.objectContaining({
        by: lines[1].seat,
        before: { "score/h/1": 4 },
        changes: { "score/h/1": 15 },
      }),
    );
  });

  test("a delivery that comes twice, or after a newer one, changes nothing", async () => {
    const [ana, ben] = [await signUp("ana"), await signUp("ben")];
    const { id, lines } = await playRound(ana, ben);
    const [{ revision }] = await rows("SELECT revision FROM rounds WHERE id = ?", id);
    const { result: _, ...unpaid } = lines[0].cells;
    await record(env, deliveryOf({ id, openedAt: 1 }, revision, lines[0].cells, 1), 1);
    await record(env, deliveryOf({ id, openedAt: 1 }, revision - 1, { ...unpaid, status: "active" }, 1), 1);
    expect(await payout(id, ana, ben)).toEqual({ totals: [15, 0], feed: [15], transfers: [15] });
    expect(await rows("SELECT 1 FROM outlines WHERE round_id = ?", id)).toHaveLength(1);
  });

  test("an account that somebody else put on the card is paid only when it accepts, and once", async () => {
    const [ana, ben] = [await signUp("ana"), await signUp("ben")];
    const { id, lines } = await hostGame(ana);
    await lines[0].must({ type: "seat.add", seat: "ben", details: newSeat("Ben", null), invite: ben.id });
    await playOut(lines[0], ["ben", "h"]);
    await endAndPay(lines[0]);
    expect(await payout(id, ben)).toMatchObject({ totals: [0], feed: [] });
    await Promise.all([1, 2].map(() => ben.ask("PUT", `/rounds/${id}/consent`, { accept: true })));
    expect(await payout(id, ben)).toMatchObject({ totals: [15], feed: [15] });
  });

  test("a 36-hole total follows a correction to its first round, but not to a stranger's", async () => {
    const [ana, ben, cy] = [await signUp("ana"), await signUp("ben"), await signUp("cy")];
    async function medal(host, guest, stake, before) {
      const { id, lines } = await hostGame(host, guest);
      const seats = lines.map(({ seat }) => seat);
      await lines[0].must({ type: "bet.remove", bet: "nassau" });
      const bet = { ...newBet("medal", findGame("stroke-play"), seats), stake, before: before?.(seats) };
      await lines[0].must({ type: "bet.add", bet });
      await playOut(lines[0], before ? seats.toReversed() : seats);
      await endAndPay(lines[0]);
      return {
        id,
        seats,
        line: lines[0],
        totals: () => Object.values(lines[0].cells["bet/medal"].before.totals),
      };
    }
    const first = await medal(ana, ben, 0);
    const stale = ([host, guest]) => ({
      ...{ par: 72, totals: { [host]: 1, [guest]: 1 } },
      from: { round: first.id, bet: "medal", seats: { [host]: "h", [guest]: first.seats[1] } },
    });
    const [second, strangers] = [
      await medal(ana, ben, 5, stale),
      await medal(cy, await signUp("di"), 5, stale),
    ];
    expect([second.totals(), (await payout(second.id)).transfers]).toEqual([[72, 90], []]);

    await first.line.must({ type: "round.reopen" });
    await first.line.must({ type: "score.set", seat: "h", hole: 1, value: 5, was: 4 });
    await endAndPay(first.line);
    await second.line.until(() => second.totals()[0] === 73 && second.line.cells.paid);
    expect(await payout(second.id, ana, ben)).toMatchObject({ totals: [0, 5], transfers: [5] });
    expect(strangers.totals()).toEqual([1, 1]);
  });

  test("a 36-hole total asks for its first round again only after an edit or a restore", async () => {
    const { id, code, lines } = await hostGame(await newGuest(), await newGuest());
    const seats = lines.map(({ seat }) => seat);
    const from = { round: newLongId(), bet: "medal", seats: { h: "h" } };
    const medal = (bet, total) => ({
      type: "bet.add",
      bet: {
        ...newBet(bet, findGame("stroke-play"), seats),
        before: { par: 72, totals: { h: total }, from },
      },
    });
    async function asksAfter(step) {
      await step;
      await inRoom(code, (room) => room.alarm());
      return (await rows("DELETE FROM later_rounds WHERE round_id = ? RETURNING 1", id)).length > 0;
    }
    expect(await asksAfter(lines[0].must(medal("medal", 80)))).toBe(true);
    expect(await asksAfter(lines[0].must({ type: "round.start", at: Date.now() }))).toBe(false);
    expect(await asksAfter(lines[0].must(medal("second", 81)))).toBe(true);
    expect(await asksAfter(env.ROOM.getByName(code).redeliver())).toBe(true);
  });

  test("no command can name a payout", async () => {
    const [ana, ben] = [await signUp("ana"), await signUp("ben")];
    const { id, lines } = await hostGame(ana, ben);
    await lines[0].must({ type: "round.start", at: 1 });
    await lines[0].must({ type: "round.end", result: { earned: { h: 999 } }, changes: { paid: true } });
    await lines[0].until(() => lines[0].cells.paid);
    expect((await payout(id, ana)).totals).toEqual([0]);
  });
});
