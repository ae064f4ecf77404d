import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { newBet } from "../../../golf/bets/bets.ts";
import { paymentsDue } from "../../../golf/crews/money.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import { byPair } from "../../../golf/money/pairs.ts";
import { newLongId } from "../../../protocol/ids.ts";
import { newSeat } from "../../../protocol/round/opening.ts";
import { readClaims } from "../../../protocol/round/read.ts";
import { refile } from "../../../worker/money/filing.ts";
import { balancesIn } from "../../../worker/money/journal/crew-books.ts";
import { endAndPay, rows } from "../rounds/support.ts";
import { enter } from "../support/rounds.ts";

export const tabOf = async (golfer) => (await golfer.ask("GET", "/tab")).body;

export const proposals = async (golfer) =>
  (await tabOf(golfer)).debts.map(({ unconfirmed: _, ...debt }) => debt);

export const entriesOf = async (golfer) => (await golfer.ask("GET", "/tab/entries")).body.entries;

export const noticesOf = async (golfer) => (await golfer.ask("GET", "/tab/notices")).body.entries;

export const inboxOf = async (golfer) =>
  (await golfer.ask("GET", "/notices/inbox")).body.items.map(({ news }) => news.type);

export const personCalled = async (golfer, name) =>
  (await tabOf(golfer)).people.find((person) => person.name === name);

/** Not by its route, which a guest cannot use. */
export const block = (golfer, other) =>
  rows("INSERT INTO blocks (user_id, blocked_id) VALUES (?, ?)", golfer.id, other.id);

export const answer = (golfer, id, disputed, reason?) =>
  golfer.ask("PUT", `/tab/payments/${id}/dispute`, { disputed, reason });

/** What a tab says is owed, as "Pat owes me 500 USD". */
export async function debtsOf(golfer) {
  const { me, names, debts } = await tabOf(golfer);
  const name = (party) => (party === me ? "me" : names[party].split("_")[0]);
  return byPair(debts)
    .map(({ from, to, amount, unit }) => `${name(from)} owes ${name(to)} ${amount} ${unit}`)
    .sort();
}

export async function mark(golfer, payment, id = newLongId()) {
  return { id, ...(await golfer.ask("PUT", `/tab/payments/${id}`, payment)) };
}

/**
 * A one-hole skin that `winner` takes from each of the others. They are names, accounts or `{ name, person }`, in seats p0, p1 and so on.
 * Accounts accept the card unless `accept` is false. `inPlay` is called just before it ends.
 */
export async function playSkin(
  host,
  others,
  {
    winner = "h",
    stake = 500,
    accept = true,
    terms = {},
    before = [],
    inPlay = undefined,
    outing = undefined,
    at = Date.now(),
  } = {},
) {
  const id = newLongId();
  const { code } = (await host.ask("PUT", `/rounds/${id}`)).body;
  const line = await enter(host, id);
  if (outing) await line.must({ type: "outing.set", outing });
  const seats = ["h", ...others.map((_, place) => `p${place}`)];
  for (const [place, other] of others.entries()) {
    await line.must({
      type: "seat.add",
      seat: `p${place}`,
      details: { ...newSeat(other.username ?? other.name ?? other, 124), person: other.person },
      invite: other.id,
    });
  }
  const bet = { ...newBet("skin", findGame("skins"), seats), holes: [1], currency: "USD", stake, ...terms };
  for (const action of [{ type: "bet.add", bet }, ...before, { type: "round.start", at }])
    await line.must(action);
  for (const seat of seats)
    await line.must({ type: "score.set", seat, hole: 1, value: seat === winner ? 3 : 4, was: null });
  await inPlay?.({ id, code, line });
  await endAndPay(line);
  for (const other of others.filter((each) => each.id && accept))
    await other.ask("PUT", `/rounds/${id}/consent`, { accept: true });
  return { id, code, line };
}

/** The host reopens the round, and a golfer says that a seat is theirs. */
export async function askFor(round, golfer, seat) {
  for (const type of ["round.reopen", "round.share"]) await round.line.must({ type });
  await delivered(round);
  return golfer.ask("POST", "/join/claim", { code: round.code, seat });
}

/** The guest who holds it agrees. */
export async function takeSeat(round, golfer, seat, holder) {
  const { line } = round;
  expect((await askFor(round, golfer, seat)).status).toBe(200);
  const { id } = await line.until(() => readClaims(line.cells)[0]);
  await (await enter(holder, round.id)).must({ type: "claim.settle", claim: id, approve: true });
  await endAndPay(line);
}

export async function correct({ line }, ...actions) {
  for (const action of [{ type: "round.reopen" }, ...actions]) await line.must(action);
  await endAndPay(line);
}

/** Resolves once D1 has heard all that a round's room has been told. */
export const delivered = ({ code }) => env.ROOM.getByName(code).redeliver();

export const payUp = async (golfer) => mark(golfer, (await proposals(golfer))[0]);

/** The secret with which a name on the keeper's tab is claimed. */
export const linkFor = async (keeper, name, id?) =>
  (await keeper.ask("PUT", "/tab/people", { id, name, handicap: null, handles: {} })).body.invite;

export const offerOf = async (golfer, key) => (await golfer.ask("POST", "/tab/claims/offer", { key })).body;

export const claim = (golfer, key, except?) => golfer.ask("POST", "/tab/claims", { key, except });

/** A crew of these people, as far as the journal knows one. The first is its treasurer. */
export async function crewOf(...people) {
  const id = newLongId();
  await rows(
    `INSERT INTO crews (id, kind, name, currency, link, feed, kitty, treasurer, season, play, created_at)
     VALUES (?1, 'trip', 'The trip', 'USD', ?1, ?1, '', ?2, ?1, '{}', 0)`,
    id,
    people[0],
  );
  await rows(
    `INSERT INTO events (id, crew_id, season_id, date, zone, starts_at, holes, play)
     VALUES (?1, ?1, ?1, '2026-01-01', 'UTC', 0, 'all', '{}')`,
    id,
  );
  for (const person of people)
    await rows("INSERT OR IGNORE INTO members (crew_id, person, name) VALUES (?, ?, '')", id, person);
  return {
    id,
    async collect(round) {
      await rows(
        "INSERT OR REPLACE INTO event_rounds (round_id, crew_id, event_id, added_by) SELECT ?1, id, id, '' FROM crews WHERE id = ?2",
        round.id,
        id,
      );
      await refile(env, round.id);
    },
    async takeOut(round) {
      await rows("DELETE FROM event_rounds WHERE round_id = ?", round.id);
      await refile(env, round.id);
    },
    mark: (golfer, payment) => golfer.ask("PUT", `/crews/${id}/payments/${newLongId()}`, payment),
    payments: async () => paymentsDue(await balancesIn(env.DB, id), "", ""),
  };
}
