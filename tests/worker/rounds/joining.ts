import { listDurableObjectIds } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { CLOSE } from "../../../protocol/round/heartbeat.ts";
import { newSeat } from "../../../protocol/round/opening.ts";
import { readClaims, readPeople } from "../../../protocol/round/read.ts";
import { dismiss } from "../../../worker/people/logins/dismissals.ts";
import { newGuest, signUp } from "../support/golfers.ts";
import { enter, hostGame, Line } from "../support/rounds.ts";

afterEach(() => vi.useRealTimers());

describe("joining", () => {
  test("twenty at once never overfill a game", async () => {
    const { code, lines } = await hostGame(await newGuest());
    const crowd = await Promise.all(Array.from({ length: 20 }, () => newGuest()));
    const answers = await Promise.all(crowd.map((guest) => guest.ask("POST", "/join", { code })));
    const turnedAway = answers.filter(({ status }) => status !== 200).map(({ body }) => body.code);
    expect(turnedAway).toEqual(Array(17).fill("full"));
    const { cells } = await lines[0].hello();
    expect([readPeople(cells).length, cells["bet/nassau"].seats.length]).toEqual([4, 4]);
  });

  test("one account joining five times at once has one seat, and somebody else cannot have its name", async () => {
    const { code, lines } = await hostGame(await newGuest());
    const ben = await newGuest("Ben");
    await Promise.all(Array.from({ length: 5 }, () => ben.ask("POST", "/join", { code })));
    expect((await (await newGuest("BEN")).ask("POST", "/join", { code })).body.code).toBe("name-taken");
    expect(readPeople((await lines[0].hello()).cells)).toHaveLength(2);
  });

  test.each(["/join", "/join/names", "/join/claim"])(
    "guessing at %s is limited, and stores nothing",
    async (path) => {
      const guesser = await newGuest();
      const rooms = (await listDurableObjectIds(env.ROOM)).length;
      const statuses = [];
      // Twice the limit, since its minute may roll over meanwhile.
      for (let n = 0; n < 21; n++)
        statuses.push((await guesser.ask("POST", path, { code: "ZZZZZZ", seat: "h" })).status);
      expect(new Set(statuses)).toEqual(new Set([404, 429]));
      expect(await listDurableObjectIds(env.ROOM)).toHaveLength(rooms);
    },
  );

  test.each(["/join", "/join/names", "/join/claim", "/join/invitation"])(
    "%s does not know a round that is not shared",
    async (path) => {
      const { code } = (await (await newGuest()).ask("PUT", `/rounds/${newLongId()}`)).body;
      expect((await (await newGuest()).ask("POST", path, { code, seat: "h" })).status).toBe(404);
    },
  );

  test("an account is seated by its display name, and by its username if a namesake came first", async () => {
    const [first, second] = [await signUp("sam"), await signUp("sam")];
    for (const sam of [first, second]) await sam.ask("PATCH", "/me", { displayName: "Sam Ortiz" });
    const { code, lines } = await hostGame(await newGuest("Ana"), first, second);
    const names = readPeople((await lines[0].hello()).cells).map(({ name }) => name);
    expect(names).toEqual(["Ana", "Sam Ortiz", second.username]);
    const { body } = await (await newGuest()).ask("POST", "/join/invitation", { code });
    expect(body).toEqual({
      host: "Ana",
      title: expect.any(String),
      course: null,
      status: "waiting",
      players: 3,
    });
  });

  test("opening a round again, even at the same moment, gives the same code", async () => {
    const [host, id] = [await newGuest(), newLongId()];
    const answers = await Promise.all([1, 2, 3].map(() => host.ask("PUT", `/rounds/${id}`)));
    expect(answers.map(({ status, body }) => [status, body.code])).toEqual(
      Array(3).fill([200, answers[0].body.code]),
    );
  });
});

describe("taking a seat", () => {
  async function claim(golfer, code, seat, line) {
    expect((await golfer.ask("POST", "/join/claim", { code, seat })).status).toBe(200);
    const { id } = await line.until(() => readClaims(line.cells).find(({ user }) => user === golfer.id));
    return (approve = true) => line.command({ type: "claim.settle", claim: id, approve });
  }

  test("Pat, four holes into a full game by name, joins with a new account and is still one Pat", async () => {
    const { id, code, lines } = await hostGame(await signUp("ana"), await signUp("ben"));
    for (const name of ["Pat", "Kim"]) {
      await lines[0].must({ type: "seat.add", seat: name.toLowerCase(), details: newSeat(name, 120) });
    }
    await lines[0].must({ type: "round.start", at: 1 });
    for (const hole of [1, 2, 3, 4])
      await lines[0].must({ type: "score.set", seat: "pat", hole, value: 5, was: null });
    const before = lines[0].cells;

    const pat = await signUp("pat");
    expect((await pat.ask("POST", "/join", { code })).body.code).toBe("full");
    const { names } = (await pat.ask("POST", "/join/names", { code })).body;
    expect(names.map(({ name }) => name)).toEqual(["Pat", "Kim"]);
    await (await claim(pat, code, "pat", lines[1]))();
    expect((await enter(pat, id)).cells).toEqual({
      ...before,
      "account/pat": { user: pat.id, consent: "accepted" },
    });
  });

  test("a guest back in another browser takes their seat from the first, but nobody takes an account's", async () => {
    const { id, code, lines } = await hostGame(await signUp("ana"), await newGuest("Ben"));
    const again = await newGuest("Ben");
    expect((await again.ask("POST", "/join/claim", { code, seat: "h" })).status).toBe(409);
    await (await claim(again, code, lines[1].seat, lines[0]))();
    expect((await enter(again, id)).seat).toBe(lines[1].seat);
    expect((await lines[1].until(() => lines[1].closed)).code).toBe(CLOSE.removed);
  });

  test("a player cannot give away the seat of a host who is there, and a declined claimant is shut out", async () => {
    const { id, code, lines } = await hostGame(await newGuest(), await newGuest());
    const claimant = await newGuest();
    const settle = await claim(claimant, code, "h", lines[1]);
    const line = await enter(claimant, id);
    expect((await settle(true)).reason).toMatch(/away ten minutes/);
    await settle(false);
    expect((await line.until(() => line.closed)).code).toBe(CLOSE.removed);
    expect((await claimant.ask("GET", `/rounds/${id}`)).status).toBe(404);
  });
});

describe("a socket", () => {
  const START = { type: "round.start", at: 1 };

  test("closes when its user is removed, who cannot come back until they are put back", async () => {
    const ben = await newGuest();
    const { code, lines } = await hostGame(await newGuest(), ben);
    await lines[0].must({ type: "seat.remove", seat: lines[1].seat });
    expect((await lines[1].until(() => lines[1].closed)).code).toBe(CLOSE.removed);
    expect((await ben.ask("POST", "/join", { code })).body.code).toBe("removed");
    await lines[0].must({ type: "seat.restore", seat: lines[1].seat });
    expect((await ben.ask("POST", "/join", { code })).status).toBe(200);
  });

  test.each([
    ["when its pass runs out", () => vi.setSystemTime(Date.now() + LIMITS.roomPass)],
    ["when it is dismissed", (user) => dismiss(env, user)],
  ])("whose session was revoked hears no more %s", async (_when, end) => {
    const [ana, ben] = [await newGuest(), await newGuest()];
    const { id, lines } = await hostGame(ana, ben);
    await env.DB.prepare("DELETE FROM session WHERE user_id = ?").bind(ben.id).run();
    await end(ben.id);
    await (await enter(ana, id)).must(START);
    expect((await lines[1].until(() => lines[1].closed)).code).toBe(CLOSE.renew);
    expect(lines[1].cells.status).toBe("waiting");
    await expect(enter(ben, id)).rejects.toThrow("401");
  });

  test("is refused when the page holds another user's queue", async () => {
    const [ana, ben] = [await newGuest(), await newGuest()];
    const { id } = await hostGame(ana, ben);
    await expect(Line.open(ben, `/rounds/${id}/socket?x-dotcard-user=${ana.id}`)).rejects.toThrow("401");
    expect(
      (await ben.ask("PUT", `/rounds/${newLongId()}`, undefined, { "x-dotcard-user": ana.id })).status,
    ).toBe(401);
  });

  test("makes way for an account's ninth", async () => {
    const ana = await newGuest();
    const { id, lines } = await hostGame(ana);
    for (let n = 0; n < LIMITS.socketsPerAccount; n++) lines.push(await enter(ana, id));
    await vi.waitFor(
      () => expect(lines.flatMap((line) => line.closed?.code ?? [])).toEqual([CLOSE.crowded]),
      20_000,
    );
  });
});
