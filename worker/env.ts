import type { Me } from "../protocol/accounts/profile.ts";
import type { OutboxObject } from "./outbox-object.ts";
import type { AvatarSettings } from "./people/avatars/settings.ts";
import type { ChannelObject } from "./people/channels/object.ts";
import type { RoomObject } from "./round/room/object.ts";

interface CourseSettings {
  /** OpenGolfAPI's address, such as https://api.opengolfapi.org/v1. Without it, nothing is asked. */
  COURSE_API_URL?: string;
  /** Without one the allowance is counted by address, and Workers share theirs. */
  COURSE_API_KEY?: string;
}

interface AccountSettings {
  /** Signs cookies and encrypts second factors. */
  AUTH_SECRET?: string;
  EMAIL?: SendEmail;
  /** The sender of the site's mail: an address on a domain that the EMAIL binding may send from. */
  EMAIL_FROM?: string;
  /** "true" prints mail instead of sending it. Set by the local commands only. */
  PRINT_MAIL?: string;
  GOOGLE_CLIENT_ID?: string;
  GOOGLE_CLIENT_SECRET?: string;
  APPLE_CLIENT_ID?: string;
  APPLE_CLIENT_SECRET?: string;
}

export interface Env extends AccountSettings, AvatarSettings, CourseSettings {
  ASSETS: Fetcher;
  /** In a GET, a session that may read from a replica: see http/replicas.ts. */
  DB: D1Database;
  ROOM: DurableObjectNamespace<RoomObject>;
  CHANNEL: DurableObjectNamespace<ChannelObject>;
  OUTBOX: DurableObjectNamespace<OutboxObject>;
  /** The origin of a push service to send to besides the browsers' own. */
  PUSH_SERVICE?: string;
  /** Set by the local commands only, which have no schedule and so ask for the daily job. */
  DAILY_JOB_KEY?: string;
  /** Set only while something is being restored. */
  RECOVERY_KEY?: string;
  /** Ten a minute: for what costs money or sends mail. */
  STRICT_LIMIT: RateLimit;
  /** Sixty a minute: for what one account does by hand. */
  ACCOUNT_LIMIT: RateLimit;
  /** Three hundred a minute: for one address, which a whole clubhouse may share. */
  ADDRESS_LIMIT: RateLimit;
}

export interface Public {
  Bindings: Env;
}

/** Behind the `signedIn` middleware. */
export interface SignedIn extends Public {
  Variables: { me: Me };
}
