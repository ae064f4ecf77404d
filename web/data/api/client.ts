import { type ClientResponse, hc } from "hono/client";
import { t } from "../../../words/translate.ts";
import type { Api } from "../../../worker/api.ts";

/** A server that dropped a request unread asks for it again at once, as `wrangler dev` does. */
const resendingIfAsked: typeof fetch = async (url, init) => {
  const response = await fetch(url, init);
  return response.status === 503 && response.headers.get("retry-after") === "0" ? fetch(url, init) : response;
};

export const { api } = hc<Api>("/", { fetch: resendingIfAsked });

/** Why a request failed, in words fit to show. Its status is 0 when the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Raised on `window` when a request finds that its session is over. */
export const SIGNED_OUT = "dotcard:signed-out";

const unreachable = (): never => {
  throw new ApiError(0, "offline", t("No connection. Try again when you have signal."));
};

/** The body of an answer, or an ApiError: `await ask(api.me.$get())`. */
export function ask<Body>(request: Promise<ClientResponse<Body, number, "json">>): Promise<Body>;
export function ask<Body = unknown>(request: Promise<Response>): Promise<Body>;
export async function ask(request: Promise<Pick<Response, "ok" | "status" | "json">>): Promise<unknown> {
  const response = await request.catch(unreachable);
  // A clubhouse's Wi-Fi login page answers 200 too, but not with JSON.
  if (response.ok) return response.json().catch(unreachable);
  const { code = "server", message = t("Something went wrong. Please try again.") } = await response
    .json()
    .catch(() => ({}));
  if (code === "signed-out") window.dispatchEvent(new Event(SIGNED_OUT));
  throw new ApiError(response.status, code, message);
}
