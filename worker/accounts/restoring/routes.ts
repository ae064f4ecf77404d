/** For the site's owner, after something was lost or damaged: see docs/deploying.md. */

import { Hono, type MiddlewareHandler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import * as z from "zod/mini";
import { resetRequest } from "../../../protocol/accounts/credentials.ts";
import { DAY } from "../../../protocol/durations.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { isCode } from "../../../protocol/round/code.ts";
import { t } from "../../../words/translate.ts";
import type { Public } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { described, input } from "../../http/input.ts";
import { logError } from "../../http/log.ts";
import { repeatable } from "../../http/retries.ts";
import { authOf } from "../../people/logins/auth.ts";
import { resetLink } from "../../people/logins/mail.ts";
import { restoreLedger, rewindRoom } from "./rooms.ts";

const SHORTEST_KEY = 32;

/** Longer than a mailed link, since it is passed on by hand. */
const LINK_LASTS = DAY;

const ownerOnly: MiddlewareHandler<Public> = described(
  { security: [{ recoveryKey: [] }] },
  async (c, next) => {
    const key = c.env.RECOVERY_KEY ?? "";
    const given = c.req.header("authorization") ?? "";
    if (key.length < SHORTEST_KEY || !(await timingSafeEqual(given, `Bearer ${key}`))) {
      fail(401, "no-key", t`This needs the site's RECOVERY_KEY, of at least ${SHORTEST_KEY} characters`);
    }
    await next();
  },
);

const byCode = z.object({ code: z.string().check(z.refine(isCode, t("Invalid game code"))) });

const moment = z.union(
  [z.iso.datetime({ offset: true }), z.string().check(z.regex(/^[\da-f]{8}(-[\da-f]{8,64}){3}$/))],
  t("Give a time such as 2027-03-01T09:00:00Z, or the bookmark that undoes a rewind"),
);

export const recoveryRoutes = new Hono<Public>()
  .use(ownerOnly)

  /** For a golfer whom the site's owner knows, and whom mail cannot reach. */
  .post("/reset-link", repeatable, input("json", resetRequest), async (c) => {
    const { internalAdapter } = await authOf(c).$context;
    const found = await internalAdapter.findUserByEmail(c.req.valid("json").email);
    if (!found) fail(404, "not-found", t("No account has that email"));
    const token = newLongId() + newLongId();
    await internalAdapter.createVerificationValue({
      identifier: `reset-password:${token}`,
      value: found.user.id,
      expiresAt: new Date(Date.now() + LINK_LASTS),
    });
    return c.json({ link: resetLink(new URL(c.req.url).origin, token) });
  })

  .post("/:code/ledger", repeatable, input("param", byCode), async (c) => {
    const id = await restoreLedger(c.env, c.req.valid("param").code);
    return c.json({ id });
  })

  .post("/:code/rewind", input("param", byCode), input("json", z.object({ to: moment })), async (c) => {
    const { code } = c.req.valid("param");
    const undo = await rewindRoom(c.env, code, c.req.valid("json").to);
    // Whatever happens next, the owner must be given the way back.
    const id = await restoreLedger(c.env, code).catch((error) =>
      logError("A rewound room told D1 nothing", error),
    );
    return c.json({ undo, ledgerRestored: id !== undefined });
  });
