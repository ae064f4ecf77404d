import { type Context, Hono } from "hono";
import * as z from "zod/mini";
import { longId, newLongId } from "../../../protocol/ids.ts";
import type { Public } from "../../env.ts";
import { byId, input } from "../../http/input.ts";
import { SUBPROTOCOL } from "../../http/socket-upgrade.ts";
import { perAddress } from "../../http/throttle.ts";
import type { Viewer } from "../room/ports.ts";
import { noSuchRound, roomOf } from "../rooms.ts";
import { connect } from "../socket.ts";

const byKey = input("query", z.object({ key: z.optional(longId) }));

/** These links need no login, so they are counted by address. */
const byAddress = perAddress("link");

/**
 * Each screen is somebody new, so that no two share an allowance. The app keeps the key out of the URL, which can be
 * logged. The only header that a browser lets it give a socket is the subprotocol.
 */
const screen = ({ req }: Context): Viewer => ({
  user: `screen:${newLongId()}`,
  watching: true,
  key: req.header("x-board-key") ?? req.header(SUBPROTOCOL) ?? req.query("key") ?? noSuchRound(),
});

export const outingRoutes = new Hono<Public>()
  /** A browser does not say why a socket was refused, so a screen asks this. */
  .get("/boards/:id", byAddress, byId, byKey, async (c) => {
    const room = await roomOf(c.env, c.req.valid("param").id);
    if (!(await room.snapshot(screen(c)))) noSuchRound();
    return c.json({ ok: true });
  })

  .get("/boards/:id/socket", byAddress, byId, byKey, (c) => connect(c, c.req.valid("param").id, screen(c)));
