/** Answers about accounts, friends, the feed and notices. */
import * as z from "zod/mini";
import { PROVIDERS } from "../../protocol/accounts/credentials.ts";
import { me as ownProfile } from "../../protocol/accounts/profile.ts";
import { noticeKind } from "../../protocol/notices.ts";
import {
  byId,
  flag,
  listOf,
  named,
  number,
  numberOrNull,
  roundLabel,
  sum,
  sums,
  text,
  textOrNull,
  texts,
} from "./parts.ts";
import { roundFields, tallyFields } from "./rounds.ts";

const me = named("Me", ownProfile);
const whoIsIn = z.object({ me: z.nullable(me) });
const loggedIn = z
  .object({ user: z.nullable(me) })
  .check(z.describe("`user` is null until a second factor is given"));
const provider = z.enum(PROVIDERS);
const devices = listOf({ id: text, name: text, current: flag, signedInAt: number, usedAt: number });
const privacy = z.object({ inFeed: flag, nameIsPublic: flag });

const known = { username: text, displayName: textOrNull, avatarUrl: textOrNull };
const profileFields = { id: text, ...known, handicap: numberOrNull };
const profile = named("Profile", z.object(profileFields));
const profiles = z.array(profile);
const relation = z.enum(["self", "friend", "requested", "asking", "blocked", "none"]);

const feedRow = {
  ...known,
  round: textOrNull,
  dots: number,
  gameName: text,
  course: textOrNull,
  score: z.nullable(z.object(tallyFields)),
  createdAt: number,
};

export const waiting = named(
  "Waiting",
  z.object({
    cards: listOf({ ...roundFields, invitation: flag }),
    friendRequests: number,
    watchable: listOf({ id: text, ...roundLabel, friends: texts }),
    unread: number,
  }),
);

const event = z.object({ crew: text, name: textOrNull, date: text, time: textOrNull });

const news = z.union([
  z.object({
    type: z.enum(["sign-up", "closing", "place", "moved", "called-off", "back-on", "scored"]),
    event,
  }),
  z.object({ type: z.enum(["sub-wanted", "sub-found", "subbing"]), event }),
  z.object({ type: z.literal("tee-time"), event, time: textOrNull, hole: number, group: number }),
  z.object({ type: z.enum(["result", "card"]), card: z.object(roundLabel) }),
  z.object({ type: z.enum(["correction", "payment"]), awaited: flag }),
  z.object({ type: z.enum(["cash", "taken-back", "dispute", "claimed", "unclaimed", "reseated", "friend"]) }),
  z.object({ type: z.enum(["crew", "joined", "name-wanted"]), crew: text }),
]);

export const PEOPLE = {
  "POST /guest": z.object({ me, key: textOrNull }).check(z.describe("`key` is given once, to a new guest")),
  "POST /guest/return": whoIsIn,
  "POST /auth/sign-up/email": z
    .object({ user: me, recoveryCode: textOrNull })
    .check(z.describe("`recoveryCode` is null where the site sends mail")),
  "POST /auth/sign-in/email": loggedIn,
  "POST /auth/sign-in/code": loggedIn,
  "POST /auth/sign-in/social": z.object({ url: z.optional(text) }),
  "GET /auth/providers": z.object({ providers: z.array(provider) }),
  "GET /auth/mail": z.object({ mail: z.enum(["none", "printed", "sent"]) }),
  "POST /auth/request-password-reset": z.object({ ok: z.literal(true), sent: flag, againIn: number }),
  "POST /auth/recover": z.object({ recoveryCode: text }),

  "GET /account": z.object({
    hasPassword: flag,
    address: z.nullable(z.object({ email: text, verified: flag })),
    sendsMail: flag,
    hasRecoveryCode: flag,
    twoStep: flag,
    providers: listOf({ id: provider, linked: flag }),
    devices,
  }),
  "POST /account/email": z.object({ changed: flag }),
  "POST /account/email/verify": z.object({ email: text }),
  "POST /account/providers/:provider": z.object({ url: text }),
  "POST /account/recovery-code": z.object({ recoveryCode: text }),
  "POST /account/two-step/start": z.object({ uri: text, backupCodes: texts }),
  "POST /account/two-step/backup-codes": z.object({ backupCodes: texts }),
  "POST /account/export": z
    .looseObject({
      format: z.literal("dotcard-account"),
      version: z.literal(1),
      exportedAt: number,
      profile: byId(z.unknown()),
      waysIn: texts,
      devices,
      rounds: z.array(byId(z.unknown())),
      avatar: textOrNull,
    })
    .check(z.describe("Each feature adds a field of its own")),

  "POST /recovery/reset-link": z.object({ link: text }),
  "POST /recovery/:code/ledger": z.object({ id: text }),
  "POST /recovery/:code/rewind": z.object({ undo: text, ledgerRestored: flag }),

  "GET /me": whoIsIn,
  "PATCH /me": z.object({ me }),
  "GET /me/privacy": privacy,
  "PUT /me/privacy": privacy,
  "PUT /me/avatar": z.object({ me: z.extend(ownProfile, { avatarUrl: text }) }),
  "DELETE /me/avatar": z.object({ me: z.extend(ownProfile, { avatarUrl: z.null() }) }),
  "GET /characters": z.object({ drawn: flag, credits: numberOrNull }),
  "POST /characters": z.object({ imageUrl: text, drawn: flag }),

  "GET /profiles": z.object({ profiles }),
  "GET /profiles/search": z.object({ profiles: listOf({ ...profileFields, relation }) }),
  "GET /profiles/available": z.object({ available: flag }),
  "GET /friends": z.object({
    friends: listOf({ ...profileFields, totalDots: number }),
    requests: profiles,
    sent: profiles,
    blocked: profiles,
  }),
  "GET /friends/suggestions": z.object({ suggestions: listOf({ ...profileFields, mutualFriends: number }) }),
  "GET /friends/:user": z.object({ profile, relation }),
  "POST /friends/:user/:change": z.object({ relation }),
  "GET /feed": z.object({ items: listOf({ ...feedRow, id: number, game: text }) }),
  "GET /feed/friends": z.object({ items: listOf(feedRow) }),

  "GET /notices": waiting,
  "GET /notices/inbox": z.object({
    items: listOf({
      seq: number,
      at: number,
      unread: flag,
      from: textOrNull,
      news,
      detail: z.partial(z.object({ paid: sum, sums, note: textOrNull })),
      path: text,
    }),
    next: numberOrNull,
  }),
  "GET /notices/settings": z.object({ off: z.array(noticeKind), publicKey: text }),
};
