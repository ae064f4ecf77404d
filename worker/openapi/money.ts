/** Answers about the tab, and a crew's book. */
import * as z from "zod/mini";
import { ENTRY_KINDS } from "../../protocol/tab/journal.ts";
import {
  byId,
  flag,
  idAndName,
  listOf,
  named,
  number,
  numberOrNull,
  roundLabel,
  sumFields,
  sums,
  text,
  textOrNull,
  texts,
} from "./parts.ts";

const paymentFields = { from: text, to: text, ...sumFields };
const payment = named("Payment", z.object(paymentFields));
const payments = z.array(payment);
const handles = named("Handles", z.partial(z.object({ venmo: text, paypal: text, cashapp: text })));
const names = byId(text);
const moneyLines = z.object({ lines: listOf({ person: text, kind: text, ...sumFields }) });

export const lastHosted = z.nullable(z.object({ id: text, at: number }));

export const entryPage = named(
  "EntryPage",
  z
    .object({
      entries: listOf({
        id: text,
        kind: z.enum(ENTRY_KINDS),
        at: number,
        by: textOrNull,
        note: textOrNull,
        round: z.nullable(z.object({ id: text, ...roundLabel })),
        paid: z.nullable(payment),
        about: z.unknown(),
        awaiting: textOrNull,
        disputedBy: textOrNull,
        reason: textOrNull,
        lines: payments,
        unconfirmed: z.nullable(z.enum(["invited", "declined"])),
      }),
      names,
      next: textOrNull,
    })
    .check(z.describe("The newest first. `next` is the `before` that reads on")),
);

export const MONEY = {
  "GET /tab": z.object({
    me: text,
    handles,
    people: listOf({
      id: text,
      name: text,
      user: textOrNull,
      keeper: z.nullable(idAndName),
      avatarUrl: textOrNull,
      handicap: numberOrNull,
      handles,
      seenAt: numberOrNull,
      spellings: listOf({ id: text, name: text, claimed: flag }),
    }),
    debts: listOf({ ...paymentFields, unconfirmed: flag }),
    books: listOf({ id: text, name: text, sums, payments }),
    claimed: listOf({ id: text, name: text, keeper: text }),
    names,
  }),
  "GET /tab/entries": entryPage,
  "GET /tab/notices": entryPage,
  "GET /tab/regulars": z.object({
    people: listOf({
      ids: texts,
      name: text,
      handicap: numberOrNull,
      user: z.optional(text),
      seenAt: number,
    }),
    lastHosted,
  }),
  "GET /tab/rounds/:id": z.object({
    debts: listOf({ ...paymentFields, refund: flag }),
    people: byId(z.object({ id: text, name: text, user: textOrNull, handles })),
    crew: z.nullable(idAndName),
    paid: sums,
    changes: entryPage,
  }),
  "PUT /tab/people": z.object({ id: text, invite: textOrNull }),
  "POST /tab/claims/offer": z.object({
    keeper: text,
    name: text,
    rounds: listOf({ id: text, ...roundLabel, at: number }),
    debts: listOf({ ...sumFields, with: text, round: textOrNull }),
    names,
  }),

  "GET /crews/:id/book": z.object({
    me: z.object({ person: text, keepsBook: flag }),
    kitty: text,
    treasurer: text,
    people: byId(z.object({ member: textOrNull, name: text, handles })),
    balances: listOf({ person: text, ...sumFields }),
    payments,
  }),
  "GET /crews/:id/book/parts": moneyLines,
  "GET /crews/:id/entries": entryPage,
  "GET /crews/:id/seasons/:season/winnings": moneyLines,
};
