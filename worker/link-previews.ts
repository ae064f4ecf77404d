/**
 * What a chat app shows under a link. Its crawler never sends a link's fragment, so it has no secret, and is told what
 * and where: no player and no money.
 */
import { html } from "hono/html";
import { atCourse } from "#language/grammar.ts";
import { locale, t } from "../words/translate.ts";
import type { Env } from "./env.ts";
import { logError } from "./http/log.ts";

interface Preview {
  title: string;
  description: string;
}

type Previewer = (db: D1Database, query: URLSearchParams) => Promise<Preview | undefined> | Preview;

const RESULT = `
  SELECT title, course FROM result_links CROSS JOIN rounds ON rounds.id = round_id
  WHERE result_links.id = ?1 AND status = 'completed'`;

const CREW = `
  SELECT crews.name, events.name AS event, events.date, events.course ->> 'name' AS course
  FROM crews LEFT JOIN events ON events.id = ?2 AND events.crew_id = crews.id WHERE crews.id = ?1`;

const dayOf = (date: string): string =>
  new Date(date).toLocaleDateString(locale, {
    timeZone: "UTC",
    weekday: "long",
    month: "long",
    day: "numeric",
  });

const PREVIEWS: Record<string, Previewer> = {
  async "/result"(db, query) {
    const round = await db
      .prepare(RESULT)
      .bind(query.get("id"))
      .first<{ title: string; course: string | null }>();
    if (!round) return undefined;
    return {
      title: atCourse(round.title || t("A round"), round.course),
      description: t("The result: every score, and who won each match."),
    };
  },

  async "/crew"(db, query) {
    const crew = await db
      .prepare(CREW)
      .bind(query.get("id"), query.get("event"))
      .first<{ name: string } & Record<"event" | "date" | "course", string | null>>();
    if (!crew) return undefined;
    const { name, event, date, course } = crew;
    if (date)
      return {
        title: `${name}: ${event ?? dayOf(date)}`,
        description: atCourse(t("Tee sheet and results"), course),
      };
    return query.get("view") === "standings"
      ? { title: t`${name}: the standings`, description: t("The season's table, as it stands today.") }
      : { title: name, description: t("Sign-ups, tee times, results and standings.") };
  },

  "/join-game": () => ({
    title: t("Join the round"),
    description: t("Keep score together, live. You need no account."),
  }),
  "/leaderboard": () => ({
    title: t("The live leaderboard"),
    description: t("Follow the whole field, hole by hole."),
  }),
  "/add-friend": () => ({
    title: t("Add me on Dotcard"),
    description: t("Friends share cards, and follow each other's rounds."),
  }),
  "/house-game": () => ({
    title: t("A house game"),
    description: t("Read its rules, and play it with your group."),
  }),
};

/** The app's page, with a preview of its address. A look-up that fails costs only the preview. */
export async function withPreview(page: Response, url: URL, env: Env): Promise<Response> {
  const previewer = PREVIEWS[url.pathname];
  if (!previewer || page.status !== 200) return page;
  const preview = await Promise.resolve(previewer(env.DB, url.searchParams)).catch((error) =>
    logError("A link's preview was lost", error),
  );
  if (!preview) return page;
  const tags = await html`<meta property="og:title" content="${preview.title}" />
    <meta property="og:description" content="${preview.description}" />
    <meta property="og:image" content="${url.origin}/icon-512.png" />`;
  return new HTMLRewriter()
    .on('meta[property="og:title"]', { element: (tag) => void tag.replace(String(tags), { html: true }) })
    .on('meta[property="og:description"]', { element: (tag) => void tag.remove() })
    .transform(page);
}
