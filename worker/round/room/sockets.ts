import { LIMITS } from "../../../protocol/limits.ts";
import { CLOSE } from "../../../protocol/round/heartbeat.ts";
import { isOpen } from "../../http/socket-upgrade.ts";
import type { Phone, Viewer } from "./ports.ts";
import type { Audience } from "./view.ts";

/** Kept with the socket, so that it outlives hibernation. */
type Attachment = Omit<Phone, "note" | "heardAt" | "send" | "close">;

/** A room's hibernating sockets, as the phones that its logic talks to. */
export class Sockets {
  readonly #phones = new WeakMap<WebSocket, Phone>();

  constructor(private readonly state: DurableObjectState) {}

  accept(viewer: Viewer, audience: Audience): Response {
    const own = this.all()
      .filter((phone) => phone.user === viewer.user)
      .sort((a, b) => b.heardAt() - a.heardAt());
    for (const phone of own.slice(LIMITS.socketsPerAccount - 1))
      phone.close(CLOSE.crowded, "Too many open pages");

    const { 0: client, 1: server } = new WebSocketPair();
    this.state.acceptWebSocket(server);
    server.serializeAttachment({ ...viewer, audience, connectedAt: Date.now() } satisfies Attachment);
    return new Response(null, { status: 101, webSocket: client });
  }

  all(): Phone[] {
    return this.state
      .getWebSockets()
      .filter(isOpen)
      .map((socket) => this.phoneOf(socket));
  }

  get boards(): number {
    return this.all().filter(({ audience }) => audience === "board").length;
  }

  phoneOf(socket: WebSocket): Phone {
    const known = this.#phones.get(socket);
    if (known) return known;
    const attachment = socket.deserializeAttachment() as Attachment;
    const phone: Phone = {
      ...attachment,
      note(notes) {
        socket.serializeAttachment(Object.assign(attachment, notes));
        Object.assign(phone, notes);
      },
      heardAt: () =>
        this.state.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? attachment.connectedAt,
      send: (text) => isOpen(socket) && socket.send(text),
      close: (code, reason) => isOpen(socket) && socket.close(code, reason),
    };
    this.#phones.set(socket, phone);
    return phone;
  }
}
