import type { Context } from "hono";
import { t } from "../../words/translate.ts";
import { fail } from "./errors.ts";

/** The headers that hand a socket on to a Durable Object. None of the client's own go with it. */
export function upgrading(c: Context, own: Record<string, string>): RequestInit {
  if (c.req.header("upgrade")?.toLowerCase() !== "websocket")
    fail(426, "upgrade", t("This route is a WebSocket"));
  return { headers: { upgrade: "websocket", ...own } };
}

export const SUBPROTOCOL = "sec-websocket-protocol";

/** The answer that hands the client its socket, with the cookies that have been set for it. */
export function upgraded(c: Context, webSocket: WebSocket): Response {
  // A browser that named a subprotocol hangs up unless it is echoed.
  c.header(SUBPROTOCOL, c.req.header(SUBPROTOCOL));
  return new Response(null, { status: 101, webSocket, headers: c.body(null).headers });
}

export const isOpen = (socket: WebSocket): boolean => socket.readyState === WebSocket.OPEN;
