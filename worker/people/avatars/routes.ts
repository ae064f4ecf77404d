import { Hono } from "hono";
import { describeRoute } from "hono-openapi";
import { type Builder, characterRequest, PRESETS } from "../../../protocol/accounts/avatars.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { t } from "../../../words/translate.ts";
import type { Public } from "../../env.ts";
import { fail } from "../../http/errors.ts";
import { input, limitBody } from "../../http/input.ts";
import { throttle } from "../../http/throttle.ts";
import { refusingGuests } from "../logins/guards.ts";
import { signedIn } from "../logins/session.ts";
import { creditsOf, spendCredit } from "./credits.ts";
import { LARGEST_BODY, PICTURE_TYPES, readPicture, tooLarge } from "./picture.ts";
import { illustrator, providerOf } from "./providers/choose.ts";
import { busy, Refused } from "./providers/failures.ts";
import type { Provider } from "./providers/provider.ts";
import { numberOf } from "./settings.ts";
import { deleteAvatar, saveAvatar } from "./store.ts";

/** A guest costs nothing to make, so guests could fill the bucket and spend the site's credits. */
const notGuest = refusingGuests(t("Create an account to have an avatar"));

const pictureBody = describeRoute({
  requestBody: { content: Object.fromEntries([...PICTURE_TYPES, "text/plain"].map((type) => [type, {}])) },
});

export const avatarRoutes = new Hono<Public>()
  .get("/avatars/:key{[0-9a-z]{20}}", async (c) => {
    const file =
      (await c.env.AVATARS.get(c.req.param("key"))) ?? fail(404, "not-found", t("There is no such avatar"));
    return c.body(file.body, 200, {
      "content-type": file.httpMetadata?.contentType ?? "application/octet-stream",
      "cache-control": "public, max-age=31536000, immutable",
      "content-security-policy": "default-src 'none'; sandbox",
    });
  })

  .put("/me/avatar", signedIn, notGuest, pictureBody, limitBody(LARGEST_BODY, tooLarge), async (c) => {
    const { me } = c.var;
    await throttle(c.env.ACCOUNT_LIMIT, `avatar:${me.id}`);
    const picture = readPicture(new Uint8Array(await c.req.arrayBuffer()));
    return c.json({ me: { ...me, avatarUrl: await saveAvatar(c.env, me.id, picture) } });
  })

  .delete("/me/avatar", signedIn, async (c) => {
    await deleteAvatar(c.env, c.var.me.id);
    return c.json({ me: { ...c.var.me, avatarUrl: null } });
  })

  .get("/characters/presets/:id", async (c) => {
    const { id, prompt } =
      PRESETS.find(({ id }) => id === c.req.param("id")) ??
      fail(404, "not-found", t("There is no such preset"));
    const { illustrate } = await import("./illustrator/illustrate.ts");
    return c.body(illustrate(prompt, id), 200, {
      "content-type": "image/svg+xml",
      "cache-control": "public, max-age=86400",
      "content-security-policy": "default-src 'none'; sandbox",
    });
  })

  .get("/characters", signedIn, notGuest, async (c) => {
    const { drawn } = providerOf(c.env);
    return c.json<Builder>({ drawn, credits: drawn ? null : await creditsOf(c.env, c.var.me.id) });
  })

  .post(
    "/characters",
    signedIn,
    notGuest,
    limitBody(LIMITS.frame),
    input("json", characterRequest),
    async (c) => {
      const { env } = c;
      const { id } = c.var.me;
      const provider = providerOf(env);
      const pace = provider.drawn ? env.ACCOUNT_LIMIT : env.STRICT_LIMIT;
      if (!(await pace.limit({ key: `character:${id}` })).success) busy();

      const patience = numberOf(env, "AVATAR_TIMEOUT_MS");
      const portray = (by: Provider) => by.portray(c.req.valid("json").prompt, AbortSignal.timeout(patience));
      const drawn = async () => ({ imageUrl: await portray(illustrator), drawn: true });
      if (provider.drawn) return c.json(await drawn());
      const made = await spendCredit(env, id, () => portray(provider)).then(
        (imageUrl) => ({ imageUrl, drawn: false }),
        (error) => (error instanceof Refused ? drawn() : Promise.reject(error)),
      );
      return c.json(made);
    },
  );
