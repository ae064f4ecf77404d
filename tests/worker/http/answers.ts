import { createScheduledController, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { newLongId } from "../../../protocol/ids.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { CLOSE } from "../../../protocol/round/heartbeat.ts";
import { addressOf } from "../../../worker/http/throttle.ts";
import worker from "../../../worker/index.ts";
import { userChannel } from "../../../worker/people/channels/send.ts";
import { triesUntilLimited } from "../accounts/support.ts";
import { Browser, newGuest, PASSWORD, signUp } from "../support/golfers.ts";
import { hostGame, Line, playRound } from "../support/rounds.ts";
import { fetchWith } from "./support.ts";

describe("every answer", () => {
  afterEach(() => vi.restoreAllMocks());

  test("is guarded, uncached and has an id of its own, refusals too", async () => {
    const golfer = await signUp();
    const answers = [
      await golfer.fetch("GET", "/me", undefined, { "x-request-id": "chosen" }),
      await golfer.fetch("GET", "/nowhere"),
      await golfer.fetch("PATCH", "/me", "{"),
      await golfer.fetch("PATCH", "/me", {}, { origin: "https://other.invalid" }),
      await golfer.fetch("GET", "/auth/callback/google"),
      await fetchWith({}, new Browser(), "GET", "/api/friends"),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 404, 400, 403, 302, 401]);
    for (const { headers } of answers) {
      expect(Object.fromEntries(headers)).toMatchObject({
        "cache-control": "no-store",
        "content-security-policy": expect.stringContaining("default-src 'none'"),
        "x-content-type-options": "nosniff",
        "x-request-id": expect.stringMatching(/^[a-z\d]{10}$/),
      });
    }
    expect(new Set(answers.map(({ headers }) => headers.get("x-request-id"))).size).toBe(answers.length);
  });

  test("that refuses carries an id that the log has, and keeps it out of a plain message", async () => {
    const golfer = await signUp();
    const log = vi.spyOn(console, "info").mockImplementation(() => {});
    const refusals = {
      "POST /api/join 404 not-found": await golfer.fetch("POST", "/join?hush", { code: "hush" }),
      "PATCH /api/me 400 invalid": await golfer.fetch("PATCH", "/me", "{hush"),
      "GET /api/friends 401 signed-out": await new Browser().fetch("GET", "/friends"),
      "GET (no route) 404 not-found": await golfer.fetch("GET", "/hush"),
    };
    for (const [line, answer] of Object.entries(refusals)) {
      const { message, requestId } = await answer.json();
      expect(requestId).toBe(answer.headers.get("x-request-id"));
      expect(log).toHaveBeenCalledWith(`Request ${requestId}: ${line}`);
      expect(message).not.toContain(requestId);
    }
    expect(log.mock.calls.join()).not.toContain("hush");
  });

  test("to a failure quotes the id that the log has, and the log holds nothing private", async () => {
    const golfer = await signUp();
    const [token] = [...golfer.cookies.values()][0].split(".");
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const prepare = () => {
      throw new Error(`D1 is down for ${golfer.email} with ${token}\nparams: ${PASSWORD}`);
    };
    const body = JSON.stringify({ email: golfer.email, password: PASSWORD });
    const answer = await fetchWith(
      { DB: { prepare } },
      golfer,
      "POST",
      "/api/auth/sign-in/email?code=hush",
      body,
    );

    const id = answer.headers.get("x-request-id");
    expect(answer.status).toBe(500);
    expect((await answer.json()).message).toContain(`(Reference: ${id})`);
    const logged = log.mock.calls.join("\n");
    expect(logged).toContain(`Request ${id}: POST /api/auth/sign-in/email`);
    expect(logged).toContain("D1 is down");
    for (const secret of [golfer.email, token, PASSWORD, "hush"]) expect(logged).not.toContain(secret);
  });
});

describe("limits", () => {
  test.each([
    ["203.0.113.7", "203.0.113.7"],
    ["::ffff:203.0.113.7", "::ffff:203.0.113.7"],
    ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
    ["2001:db8:1:2::9", "2001:db8:1:2"],
    ["2001:db8::3:4:5:6", "2001:db8:0:0"],
    ["::1", "0:0:0:0"],
  ])("count %s as %s", (address, counted) => {
    expect(addressOf({ req: { header: () => address } })).toBe(counted);
  });

  test.each([
    ["searches", "GET", "/profiles/search?q=al"],
    ["friend requests", "POST", "/friends/nobody/request"],
    ["uploads", "PUT", "/me/avatar", "not a picture"],
  ])("stop an account's %s past sixty a minute", async (_, method, path, body?) => {
    const golfer = await signUp();
    expect(await triesUntilLimited(60, () => golfer.fetch(method, path, body))).toBeGreaterThanOrEqual(60);
  });

  test("let a field of 144 join one round by code from one address", async () => {
    const { code, lines } = await hostGame(await signUp());
    await lines[0].must({
      type: "outing.set",
      outing: { name: "Open day", key: newLongId(), trusting: false },
    });
    const clubhouse = { "cf-connecting-ip": "192.0.2.144" };
    const statuses = [];
    for (let place = 1; place < 144; place++) {
      const guest = new Browser();
      await guest.fetch("POST", "/guest", { name: `Golfer ${place}` }, clubhouse);
      statuses.push((await guest.fetch("POST", "/join", { code }, clubhouse)).status);
    }
    expect(new Set(statuses)).toEqual(new Set([200]));
    lines[0].socket.close();
  }, 240_000);
});

describe("an account's own channel", () => {
  test("closes when its session is revoked, and cannot be opened again", async () => {
    const golfer = await signUp();
    const line = await Line.open(golfer, "/me/socket");
    const elsewhere = new Browser();
    await elsewhere.ask("POST", "/auth/sign-in/email", { email: golfer.email, password: PASSWORD });
    await elsewhere.ask("DELETE", "/account/sessions");
    expect((await line.until(() => line.closed)).code).toBe(CLOSE.renew);
    await expect(Line.open(golfer, "/me/socket")).rejects.toThrow("401");
  });

  test("hears nothing once its lease has run out", async () => {
    const golfer = await newGuest();
    const line = await Line.open(golfer, "/me/socket");
    await runInDurableObject(userChannel(env, golfer.id), (channel, state) => {
      state.getWebSockets()[0].serializeAttachment(Date.now() - LIMITS.socketLease);
      channel.tell("friends");
    });
    await line.until(() => line.closed || line.frames.length > 0);
    expect([line.closed?.code, line.frames]).toEqual([CLOSE.renew, []]);
  });
});

test("the daily sweep removes an abandoned guest, and keeps one who played or is in a crew", async () => {
  const [idle, player, traveller] = [await newGuest(), await newGuest(), await newGuest()];
  await playRound(await signUp(), player);
  await traveller.ask("PUT", `/crews/${newLongId()}`, { kind: "trip", name: "Spring trip", currency: "USD" });
  const run = (sql: string) =>
    env.DB.prepare(`${sql} IN (?, ?, ?)`).bind(idle.id, player.id, traveller.id).raw();
  await run("UPDATE user SET updated_at = 0 WHERE id");
  await run("UPDATE session SET expires_at = 0 WHERE user_id");

  for (const [DAILY_JOB_KEY, given] of [
    [undefined, "undefined"],
    ["", ""],
    ["the key", "a guess"],
  ]) {
    const headers = { authorization: `Bearer ${given}` };
    const answer = await fetchWith({ DAILY_JOB_KEY }, new Browser(), "POST", "/api/daily-job", "{}", headers);
    expect(answer.status).toBe(404);
  }
  expect(await run("SELECT id FROM user WHERE id")).toHaveLength(3);

  await worker.scheduled(createScheduledController(), env);
  expect((await run("SELECT id FROM user WHERE id")).flat().sort()).toEqual([player.id, traveller.id].sort());
});
