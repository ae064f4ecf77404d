import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { withReference } from "../../words/reference.ts";
import { t } from "../../words/translate.ts";
import { logError } from "./log.ts";
import { describeRequest, logRefusal } from "./request-id.ts";

/** Ends a request with a code for programs and a message fit to show. */
export function fail(status: ContentfulStatusCode, code: string, message: string): never {
  throw new HTTPException(status, { message, cause: code });
}

const UNFORESEEN = new HTTPException(500, {
  message: t("Something went wrong on our side. Please try again."),
  cause: "server",
});

/** A golfer can put most refusals right. Only what is for the site's owner to look into shows its id. */
const needsOwner = (status: number, code: string): boolean => status >= 500 || code === "cross-origin";

/** Cloudflare attaches the URL to whatever is logged, and a program may still give a leaderboard's key in it. */
const hasSecretInUrl = ({ req }: Context): boolean =>
  req.path.startsWith("/api/boards/") && req.query("key") !== undefined;

export function answerError(error: Error, c: Context): Response {
  const { status, cause, message } = error instanceof HTTPException ? error : UNFORESEEN;
  const code = typeof cause === "string" ? cause : "invalid";
  if (!hasSecretInUrl(c)) {
    if (status < 500) logRefusal(c, status, code);
    else
      logError(`${describeRequest(c)} ${status} ${code}`, error instanceof HTTPException ? message : error);
  }

  const { requestId } = c.var;
  const shown = needsOwner(status, code) ? withReference(message, requestId) : message;
  return c.json({ code, message: shown, requestId }, status);
}
