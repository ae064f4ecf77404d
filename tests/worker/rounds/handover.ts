import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { newSeat } from "../../../protocol/round/opening.ts";
import { readPeople } from "../../../protocol/round/read.ts";
import { eraseFromSeats, moveSeats } from "../../../worker/round/account-changes.ts";
import { unpacked } from "../../../worker/round/results/outline.ts";
import { newGuest, signUp } from "../support/golfers.ts";
import { enter, hostGame, playRound } from "../support/rounds.ts";
import { breakLedger, dotsOf, filesOf, inRoom, payout, rows } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

describe("a guest who logs in", () => {
  test("keeps every round and dot, however often they are moved", async () => {
    const [guest, account] = [await newGuest(), await signUp("ana")];
    const { id, code } = await playRound(guest, await newGuest());
    for (let n = 0; n < 11; n++) await hostGame(guest);
    await Promise.all([moveSeats(env, guest.id, account.id), moveSeats(env, guest.id, account.id)]);
    await moveSeats(env, guest.id, account.id);
    expect(await payout(id, guest, account)).toEqual({ totals: [0, 15], feed: [15], transfers: [15] });
    expect(await rows("SELECT 1 FROM seats WHERE user_id = ?", account.id)).toHaveLength(12);
    expect((await account.ask("PUT", `/rounds/${id}`)).body.code).toBe(code);
    expect((await guest.ask("GET", `/rounds/${id}`)).status).toBe(404);
  });

  test("to an account that plays on the same card leaves a name behind, and hands on the round", async () => {
    const [guest, account] = [await newGuest("Gus"), await signUp("ana")];
    const { id, lines } = await playRound(guest, account);
    await moveSeats(env, guest.id, account.id);
    const { seat, cells } = await enter(account, id);
    expect([seat, cells.host, cells.result]).toEqual([lines[1].seat, seat, lines[0].cells.result]);
    expect(readPeople(cells)[0]).toMatchObject({ name: "Gus", account: null });
    expect(await dotsOf(account)).toBe(0);
  });

  test("to an account that was only invited keeps the seat that they played from", async () => {
    const [guest, account] = [await newGuest(), await signUp("ana")];
    const { id, lines } = await hostGame(await newGuest(), guest);
    await lines[0].must({ type: "seat.add", seat: "ana", details: newSeat("Ana", null), invite: account.id });
    await moveSeats(env, guest.id, account.id);
    const { seat, cells } = await enter(account, id);
    expect([seat, cells["account/ana"]]).toEqual([lines[1].seat, undefined]);
  });

  test("is found by a card that was written without signal, and names their old id", async () => {
    const [guest, account] = [await newGuest(), await signUp("ana")];
    await moveSeats(env, guest.id, account.id);
    const [line] = (await hostGame(await newGuest())).lines;
    await line.must({ type: "seat.add", seat: "ana", details: newSeat("Ana", null), invite: guest.id });
    await line.until(() => line.cells["account/ana"].user === account.id);
    expect(line.cells["account/ana"].consent).toBe("invited");
  });

  test("while D1 is failing is told so, and a second try finishes the move", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const [guest, account] = [await newGuest(), await signUp("ana")];
    const { id } = await playRound(guest, await newGuest());
    const mend = await breakLedger(id);
    await expect(moveSeats(env, guest.id, account.id)).rejects.toThrow("could not reach the ledger");
    expect(await rows("SELECT 1 FROM moves WHERE from_user = ?", guest.id)).toEqual([]);
    await mend();
    await moveSeats(env, guest.id, account.id);
    expect((await payout(id, guest, account)).totals).toEqual([0, 15]);
  });
});

describe("a deleted account", () => {
  /** Every row that the room and the ledger have of a round. */
  async function stored({ id, code }) {
    const room = await inRoom(code, (_room, { storage }) => [
      [...storage.kv.list()],
      storage.sql.exec("SELECT * FROM log").toArray(),
    ]);
    const ledger = ["seats", "visits"].map((table) => rows(`SELECT * FROM ${table} WHERE round_id = ?`, id));
    return JSON.stringify([
      room,
      await Promise.all(ledger),
      await filesOf(id),
      (await rows("SELECT outline FROM outlines WHERE round_id = ?", id)).map(({ outline }) =>
        unpacked(outline),
      ),
      await rows("SELECT * FROM rounds WHERE id = ?", id),
    ]);
  }

  test("leaves its seat and what it won, under a neutral name, and no trace of whose it was", async () => {
    const [ana, ben] = [await signUp("ana"), await signUp("ben")];
    const played = await playRound(ana, ben);
    const [left, removed] = [await hostGame(ben, ana), await hostGame(ben, ana)];
    await left.lines[1].must({ type: "seat.leave" });
    await removed.lines[0].must({ type: "seat.remove", seat: removed.lines[1].seat });
    const { result } = played.lines[0].cells;
    expect(JSON.stringify(result)).toContain(ana.username);

    await eraseFromSeats(env, ana.id);
    await eraseFromSeats(env, ana.id);
    for (const game of [played, left, removed])
      expect(await stored(game)).not.toMatch(RegExp(`${ana.id}|${ana.username}`));
    const { seat, cells } = await enter(ben, played.id);
    expect([cells["seat/h"].name, cells.host, cells.paid]).toEqual(["Former player", seat, true]);
    expect(JSON.stringify(cells.result)).toBe(
      JSON.stringify(result).replaceAll(ana.username, "Former player"),
    );
    expect((await payout(played.id)).transfers).toEqual([15]);
    await played.lines[0].until(() => played.lines[0].closed);
  });

  test("is told apart from a second one, and from names that contain its own", async () => {
    const [al, alB, h] = [await newGuest("Al"), await newGuest("Al B"), await newGuest("h")];
    const { id, lines } = await playRound(alB, al, h);
    await eraseFromSeats(env, al.id);
    await eraseFromSeats(env, h.id);
    const { cells } = await enter(alB, id);
    expect(readPeople(cells).map(({ name }) => name)).toEqual(["Al B", "Former player", "Former player 2"]);
    expect(cells.result.transfers).toEqual(lines[0].cells.result.transfers);
    expect(cells.result.bets[0].legs[0].winners).toEqual(["h"]);
    expect(cells.result.bets[0].awards[0].reason).toContain("Al B");
  });
});
