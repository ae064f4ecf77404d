import { Hono } from "hono";
import * as credentials from "../../protocol/accounts/credentials.ts";
import { guest } from "../../protocol/accounts/guest.ts";
import type { Me } from "../../protocol/accounts/profile.ts";
import type { Public } from "../env.ts";
import { input } from "../http/input.ts";
import { repeatable } from "../http/retries.ts";
import { clubhouse } from "../people/logins/guards.ts";
import { openSession, whoReturns } from "../people/logins/session.ts";
import { addGuest, guestWithKey, renameGuest } from "./guests.ts";

interface Arrival {
  me: Me;
  /** Given once, to a new guest. */
  key: string | null;
}

/** Neither route replaces whoever is here already, which would strand their rounds. */
export const guestRoutes = new Hono<Public>()
  .post("/guest", repeatable, clubhouse, input("json", guest), async (c) => {
    const { name } = c.req.valid("json");
    const me = await whoReturns(c);
    if (me?.guest) await renameGuest(c.env, me.id, name);
    if (me) return c.json<Arrival>({ me: me.guest ? { ...me, username: name } : me, key: null });
    const { id, key } = await addGuest(c.env, name);
    return c.json<Arrival>({ me: await openSession(c, id), key });
  })

  .post("/guest/return", repeatable, clubhouse, input("json", credentials.guestKey), async (c) => {
    const me = await whoReturns(c);
    const id = me ? undefined : await guestWithKey(c, c.req.valid("json").key);
    return c.json({ me: id ? await openSession(c, id) : me });
  });
