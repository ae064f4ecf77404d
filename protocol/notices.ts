/** What a golfer is told, in their inbox and on their phone. */
import * as z from "zod/mini";
import type { Text, Worded } from "../golf/message.ts";
import type { Sum } from "../golf/money/units.ts";
import { t } from "../words/translate.ts";

/** Each can be switched off. */
export const NOTICE_KINDS = [
  "sign-up",
  "tee-time",
  "place",
  "called-off",
  "sub",
  "result",
  "correction",
  "payment",
  "dispute",
  "invitation",
] as const;

export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** A crew's event, as on the wall at its course. */
export interface Occasion {
  crew: string;
  name: string | null;
  date: string;
  time: string | null;
}

export interface RoundLabel {
  title: string;
  course: string | null;
}

/** It has no amount and names no golfer, so it is fit for a lock screen and outlives a change of name. */
export type News =
  | { type: "sign-up" | "closing" | "place" | "moved" | "called-off" | "back-on" | "scored"; event: Occasion }
  | { type: "sub-wanted" | "sub-found" | "subbing"; event: Occasion }
  | { type: "tee-time"; event: Occasion; time: string | null; hole: number; group: number }
  | { type: "result" | "card"; card: RoundLabel }
  | { type: "correction" | "payment"; awaited: boolean }
  | { type: "cash" | "taken-back" | "dispute" | "claimed" | "unclaimed" | "reseated" | "friend" }
  | { type: "crew" | "joined" | "name-wanted"; crew: string };

export const KIND_OF: Record<News["type"], NoticeKind> = {
  "sign-up": "sign-up",
  closing: "sign-up",
  "tee-time": "tee-time",
  moved: "tee-time",
  place: "place",
  "called-off": "called-off",
  "back-on": "called-off",
  "sub-wanted": "sub",
  "sub-found": "sub",
  subbing: "sub",
  result: "result",
  scored: "result",
  correction: "correction",
  claimed: "correction",
  unclaimed: "correction",
  reseated: "correction",
  payment: "payment",
  cash: "payment",
  "taken-back": "payment",
  dispute: "dispute",
  card: "invitation",
  crew: "invitation",
  friend: "invitation",
  joined: "invitation",
  "name-wanted": "invitation",
};

/** For the inbox alone. A note is here since it may quote an amount. */
export interface Detail {
  /** What changed hands. */
  paid?: Sum;
  /** What I won, or lost if negative. */
  sums?: Sum[];
  note?: Text | null;
}

export interface InboxItem {
  seq: number;
  at: number;
  unread: boolean;
  /** The name of whoever caused it. */
  from: string | null;
  news: News;
  detail: Worded<Detail>;
  /** The screen that it opens. */
  path: string;
}

export interface InboxPage {
  items: InboxItem[];
  next: number | null;
}

/** What a push carries, encrypted. */
export interface PushMessage {
  title: string;
  body: string;
  path: string;
  /** A phone shows one notification for each tag. */
  tag: string;
}

const seq = z.int().check(z.nonnegative());

export const inboxPaging = z.object({ before: z.optional(z.pipe(z.coerce.number<string>(), seq)) });
export const readUpTo = z.object({ upTo: seq });
export const noticeKind = z.enum(NOTICE_KINDS);

const base64url = (what: string, bytes: number) =>
  z.string().check(z.regex(new RegExp(`^[\\w-]{${Math.ceil((bytes * 4) / 3)}}$`), t`That is not ${what}`));

function isLocale(tag: string): boolean {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

/** As a browser's `PushSubscription.toJSON()` gives it, with the locale in which that browser writes dates. */
export const subscription = z.object({
  endpoint: z.string().check(z.maxLength(2048)),
  keys: z.object({ p256dh: base64url(t("a public key"), 65), auth: base64url(t("a push secret"), 16) }),
  locale: z.optional(z.string().check(z.maxLength(100), z.refine(isLocale, t("That is not a locale")))),
});

export type Subscription = z.infer<typeof subscription>;
