import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "../../../protocol/limits.ts";
import { CLOSE } from "../../../protocol/round/heartbeat.ts";
import { isOpen } from "../../../worker/http/socket-upgrade.ts";
import { userChannel } from "../../../worker/people/channels/send.ts";
import { outboxOf } from "../../../worker/people/notices/notifying.ts";
import { authenticatorCode } from "../../authenticator.ts";
import { fetchWith, operations } from "../http/support.ts";
import { Browser, newGuest, PASSWORD, signUp } from "../support/golfers.ts";
import { enter, hostGame, Line, playRound } from "../support/rounds.ts";
import { mailbox, mailedToken, meOf, rows, secondPhone } from "./support.ts";

const reads = async (browser: Browser) => (await browser.fetch("GET", "/friends")).status;

function later(milliseconds: number) {
  vi.setSystemTime(Date.now() + milliseconds);
  onTestFinished(() => void vi.useRealTimers());
}

async function loggedOutElsewhere() {
  const golfer = await signUp();
  await reads(golfer);
  await (await secondPhone(golfer)).ask("DELETE", "/account/sessions");
  return golfer;
}

/** A browser with the same cookies, which it keeps whatever the first is told to do with its own. */
function copyOf({ cookies }: Browser) {
  return Object.assign(new Browser(), { cookies: new Map(cookies) });
}

const dial = (bindings: object, browser: Browser, id: string) =>
  fetchWith(bindings, browser, "GET", `/api/rounds/${id}/socket`, undefined, { upgrade: "websocket" });

const unanswered = () => Promise.reject(new Error("Unreachable"));
const UNREACHABLE = { getByName: () => ({ dismiss: unanswered, wake: unanswered }) };

const [password, newPassword] = [PASSWORD, "a newer password"];

/** The browser is left time to get its new login. */
async function twoStep(golfer, step: string, body: object) {
  const answer = await golfer.ask("POST", `/account/two-step/${step}`, body);
  await runDurableObjectAlarm(outboxOf(env));
  await runInDurableObject(userChannel(env, golfer.id), (_object, state) => {
    expect(state.getWebSockets().filter(isOpen)).toHaveLength(1);
  });
  later(20_000);
  await runDurableObjectAlarm(outboxOf(env));
  return answer;
}

const ENDINGS = {
  "logging out": (golfer) => golfer.ask("POST", "/auth/sign-out"),
  "logging out everywhere else": async (golfer) =>
    (await secondPhone(golfer)).ask("DELETE", "/account/sessions"),
  "a new password": async (golfer) =>
    (await secondPhone(golfer)).ask("POST", "/account/password", { password, newPassword }),
  "a reset link": async (golfer) =>
    new Browser().ask("POST", "/auth/reset-password", {
      token: await mailedToken(mailbox(), golfer),
      password,
    }),
  async "a recovery code"(golfer) {
    const code = (await golfer.ask("POST", "/account/recovery-code", { password })).body.recoveryCode;
    return new Browser().ask("POST", "/auth/recover", { email: golfer.email, code, password });
  },
  async "turning two-step login on"(golfer) {
    const { uri } = (await golfer.ask("POST", "/account/two-step/start", { password })).body;
    const code = authenticatorCode(new URL(uri).searchParams.get("secret"));
    return twoStep(golfer, "confirm", { code });
  },
  async "turning two-step login off"(golfer) {
    await rows("UPDATE user SET two_factor_enabled = true WHERE id = ?", golfer.id);
    return twoStep(golfer, "stop", { password });
  },
  "deleting the account": (golfer) => golfer.ask("POST", "/account/delete", { password }),
};

describe("a login that has been ended", () => {
  test("reads for a minute at most", async () => {
    const golfer = await loggedOutElsewhere();
    expect(await reads(golfer)).toBe(200);
    later(60_000);
    expect(await reads(golfer)).toBe(401);
  });

  test("changes nothing by any route, and is not shown its account", async () => {
    const golfer = await loggedOutElsewhere();
    const changes = (await operations()).filter(
      ({ method, security }) =>
        method !== "GET" && security.length > 0 && security.every((way) => way.session),
    );
    expect(changes.map(({ path }) => path)).toContain("/api/tab/payments/{id}");
    // Its cookies are kept as they were, pass and all.
    for (const { method, path } of [...changes, { method: "GET", path: "/api/account" }]) {
      const answer = await fetchWith({}, golfer, method, path.replace(/{\w+}/g, golfer.id));
      expect(answer.status, `${method} ${path}`).toBe(401);
    }
    expect(await reads(golfer)).toBe(200);
  });

  test.each(Object.entries(ENDINGS))(
    "by %s loses its sockets and its room's pass, and reads for a minute at most",
    async (_way, end) => {
      const golfer = await signUp();
      const { id, lines } = await hostGame(golfer);
      const channel = await Line.open(golfer, "/me/socket");
      await reads(golfer);
      const copy = copyOf(golfer);
      expect((await end(golfer)).status).toBe(200);
      await expect(enter(copy, id)).rejects.toThrow("401");
      for (const line of [...lines, channel]) await line.until(() => line.closed);
      later(60_000);
      expect(await reads(copy)).toBe(401);
    },
  );

  test("while its socket was on the way to the room does not get it", async () => {
    const guest = await newGuest();
    const { id, code } = await hostGame(guest);
    guest.cookies.delete("dotcard.room");
    const room = env.ROOM.getByName(code);
    async function fetch(...request) {
      await copyOf(guest).ask("POST", "/auth/sign-out");
      return room.fetch(...request);
    }
    const ROOM = { getByName: () => ({ fetch, dismiss: (user) => room.dismiss(user) }) };
    expect((await dial({ ROOM }, guest, id)).status).toBe(401);
  });

  test("loses its socket to a finished round at once, and its pass opens no other", async () => {
    const golfer = await signUp();
    const { id } = await playRound(golfer, await signUp());
    const line = await enter(golfer, id);
    const phone = await secondPhone(golfer);
    await enter(phone, id);
    await phone.ask("DELETE", "/account/sessions");
    expect((await line.until(() => line.closed)).code).toBe(CLOSE.renew);
    await expect(enter(golfer, id)).rejects.toThrow("401");
    expect((await enter(phone, id)).cells.status).toBe("completed");
  });

  test("opens no channel by its pass", async () => {
    await expect(Line.open(await loggedOutElsewhere(), "/me/socket")).rejects.toThrow("401");
  });

  test.each([["ROOM"], ["CHANNEL"], ["CHANNEL and OUTBOX"]])(
    "is put out of its room though the %s could not be reached at first",
    async (down) => {
      const golfer = await signUp();
      const { id, lines } = await hostGame(golfer);
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      onTestFinished(() => log.mockRestore());
      const cutOff = Object.fromEntries(down.split(" and ").map((binding) => [binding, UNREACHABLE]));
      const bind = (stub, bindings) =>
        runInDurableObject(stub, (object) => void Object.assign(object, { env: { ...env, ...bindings } }));
      const objects = [userChannel(env, golfer.id), outboxOf(env)];

      for (const object of objects) await bind(object, cutOff);
      expect((await fetchWith(cutOff, golfer, "POST", "/api/auth/sign-out")).status).toBe(200);
      later(61_000);
      await fetchWith(cutOff, new Browser(), "GET", "/api/health");
      await runDurableObjectAlarm(outboxOf(env));
      expect(lines[0].closed).toBeFalsy();

      for (const object of objects) await bind(object, {});
      later(61_000);
      await new Browser().ask("GET", "/health");
      await runDurableObjectAlarm(outboxOf(env));
      await lines[0].until(() => lines[0].closed);
      await expect(enter(golfer, id)).rejects.toThrow("401");
      expect(await rows("SELECT id FROM dismissals WHERE user_id = ?", golfer.id)).toEqual([]);
    },
  );

  test("reads no more once it has asked who it is", async () => {
    const golfer = await loggedOutElsewhere();
    expect([await meOf(golfer), await reads(golfer)]).toEqual([null, 401]);
  });
});

test.each([
  ["a round", (id) => `/rounds/${id}/socket`],
  ["a channel", () => "/me/socket"],
])(
  "a login that is about to run out is renewed by its socket to %s, and so outlasts it",
  async (_to, path) => {
    const guest = await newGuest();
    const { id } = await hostGame(guest);
    guest.cookies.delete("dotcard.room");
    await rows("UPDATE session SET expires_at = ? WHERE user_id = ?", Date.now() + 60_000, guest.id);
    const answer = await guest.fetch("GET", path(id), undefined, { upgrade: "websocket" });
    expect([answer.status, answer.headers.get("set-cookie")]).toEqual([
      101,
      expect.stringContaining("Max-Age=7776000"),
    ]);
    later(LIMITS.roomPass + LIMITS.socketLease);
    expect(await reads(guest)).toBe(200);
  },
);

test("logging out fails, and keeps the cookie for another try, while D1 cannot end the login", async () => {
  const golfer = await signUp();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await rows("CREATE TRIGGER down BEFORE DELETE ON session BEGIN SELECT RAISE(ABORT, 'D1 is down'); END");
  const { status } = await golfer.ask("POST", "/auth/sign-out");
  await rows("DROP TRIGGER down");
  expect([status, (await meOf(golfer))?.id]).toEqual([500, golfer.id]);
});

test("a pass is worth nothing when altered, or without its own login", async () => {
  const [golfer, other] = [await loggedOutElsewhere(), await loggedOutElsewhere()];
  const pass = golfer.cookies.get("dotcard.reader");
  const visitor = new Browser();
  for (const browser of [visitor, other]) browser.cookies.set("dotcard.reader", pass);
  golfer.cookies.set("dotcard.reader", pass.replace(golfer.id, other.id));
  expect(await Promise.all([visitor, other, golfer].map(reads))).toEqual([401, 401, 401]);
});

test("a phone reconnects to its own round without D1, and to no other", async () => {
  const golfer = await signUp();
  const [elsewhere, own] = [await hostGame(await signUp()), await hostGame(golfer)];
  const prepare = vi.fn(() => {
    throw new Error("D1 was asked");
  });
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const status = async ({ id }) => (await dial({ DB: { prepare } }, golfer, id)).status;
  expect([await status(own), prepare.mock.calls.length]).toEqual([101, 0]);
  expect([await status(elsewhere), prepare.mock.calls.length]).toEqual([500, 1]);
});
