/** The club's Saturday group, some weeks into its season, and last month's trip. */
import { handicapRule, newBet } from "../../golf/bets/bets.ts";
import { both } from "../../golf/both.ts";
import { EVENT_HOLES } from "../../golf/crews/crew.ts";
import type { Format } from "../../golf/crews/cup.ts";
import { pairByHandicap } from "../../golf/crews/cup-draw.ts";
import type { UsualBet } from "../../golf/crews/usual-bets.ts";
import { findGame } from "../../golf/games/catalogue.ts";
import type { SavedCourse } from "../../protocol/courses/courses.ts";
import type { CrewKind, NewMember } from "../../protocol/crews/crews.ts";
import type { CrewBook, CrewHome, EventListing, EventView, Member } from "../../protocol/crews/views.ts";
import { newLongId } from "../../protocol/ids.ts";
import { likelyScore, roll } from "./dice.ts";
import type { Members } from "./play.ts";
import { GOLFERS, type Username } from "./samples.ts";

const DAY = 24 * 60 * 60_000;
export const ZONE = "America/New_York";

/** They have no accounts. */
export const OTHERS: NewMember[] = [
  { name: "Doug", handicap: 163 },
  { name: "Lena", handicap: 97 },
  { name: "Ray", handicap: 241 },
  { name: "Tom", handicap: 139 },
  { name: "Vic", handicap: 55, role: "sub" },
];

const usernames = Object.keys(GOLFERS) as Username[];
const firstName = (username: Username): string => GOLFERS[username].name.split(" ")[0] ?? "";
export const inDays = (days: number): string => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

export function usual(id: string, dollars: number, options: object, optional: boolean = false): UsualBet {
  const game = findGame(id);
  if (!game) throw new Error(`There is no game "${id}"`);
  const bet = newBet(id, game, []);
  const terms = {
    game: id,
    version: game.version,
    holes: null,
    stake: 100 * dollars,
    currency: "USD",
  } as const;
  const rules = {
    options: { ...bet.options, ...options },
    handicap: { ...handicapRule(game, bet), basis: "full" },
  } as const;
  return { id: id.slice(0, 5), terms: { ...terms, ...rules }, inEachGroup: false, teams: null, optional };
}

/** Sam makes it, and the rest of the club join by its link. */
export async function found(members: Members, kind: CrewKind, name: string, others: NewMember[]) {
  const path = `/crews/${newLongId()}`;
  const ask = <Answer>(method: string, rest: string, body?: object, by: Username = "sam") =>
    members[by].phone.ask<Answer>(method, path + rest, body);
  const club = usernames
    .slice(1)
    .map((username) => ({ name: firstName(username), handicap: GOLFERS[username].handicap }));
  await ask("PUT", "", { kind, name, currency: "USD", me: firstName("sam"), members: [...club, ...others] });
  const home = await ask<CrewHome>("GET", "");
  const idOf = (name: string): string => home.members.find((member) => member.name === name)?.id ?? "";
  for (const username of usernames.slice(1))
    await members[username].phone.ask("POST", "/crew-links/join", {
      link: home.link,
      member: idOf(firstName(username)),
    });
  await ask("POST", "/confirmations", { members: home.members.map(({ id }) => id) });

  async function playOut(event: string, course: SavedCourse, day: string): Promise<void> {
    await ask("POST", `${event}/outing`);
    const { playing, holes } = await ask<EventView>("GET", event);
    await Promise.all(
      home.members
        .filter(({ id }) => playing.includes(id))
        .map(async ({ id, name, playing: handicap }) => {
          const scores = EVENT_HOLES[holes].map((hole) => ({
            hole,
            value: likelyScore(
              course.pars[hole - 1] ?? 4,
              course.ratings[hole - 1] ?? 9,
              handicap ?? 0,
              roll(day, name, hole - 1),
            ),
          }));
          await ask("PUT", `${event}/scores/${id}`, { scores });
        }),
    );
    await ask("PUT", `${event}/status`, { status: "played" });
  }
  const bill = (kind: string, what: string, dollars: number, among: Pick<Member, "id">[], paidBy?: string) =>
    ask("PUT", `/bills/${newLongId()}`, {
      ...{ kind, what, unit: "USD", amount: 100 * dollars, paidBy: paidBy ? idOf(paidBy) : null },
      shares: Object.fromEntries(among.map(({ id }) => [id, 1])),
    });
  async function payUp(most: number): Promise<void> {
    for (const payment of (await ask<CrewBook>("GET", "/book")).payments.slice(0, most))
      await ask("PUT", `/payments/${newLongId()}`, payment);
  }
  return {
    ask,
    idOf,
    playOut,
    bill,
    payUp,
    players: home.members,
    season: `/seasons/${home.seasons[0]?.id}`,
  };
}

export async function standingGroup([course]: SavedCourse[], members: Members): Promise<void> {
  if (!course) return;
  const { ask, idOf, playOut, bill, payUp, players, season } = await found(
    members,
    "standing",
    "Saturday Swindle",
    OTHERS,
  );
  const bets = [usual("stableford", 10, { payout: "pot" }), usual("skins", 1, {}, true)];
  await ask("PATCH", "", {
    course,
    bets,
    play: { cap: 12, closes: 18, interval: 9, tee: course.tees[0]?.name ?? null },
  });
  await ask("PATCH", `/members/${idOf("Priya")}`, { organiser: true });
  await bill(
    "dues",
    "Dues for the year",
    25,
    players.filter(({ role }) => role === "regular"),
  );

  const toSaturday = ((11 - new Date().getUTCDay()) % 7) + 2;
  const repeat = { every: "week", until: inDays(toSaturday + 70) };
  await ask("PUT", `/events/${newLongId()}`, {
    date: inDays(toSaturday - 28),
    time: "08:10",
    zone: ZONE,
    repeat,
  });
  const { events } = await ask<{ events: EventListing[] }>("GET", `${season}/events`);
  for (const [week, { id }] of events.slice(0, 5).entries()) {
    const event = `/events/${id}`;
    if (week === 1) {
      await ask("PUT", `${event}/status`, { status: "cancelled" });
      continue;
    }
    const isNext = week === 4;
    const away = isNext ? [] : ["Vic", ["Ray", "", "Theo", "Erin"][week]];
    await Promise.all(
      players.map(async ({ id, name }) => {
        const pots = roll("skins", name) < 0.7 ? ["skins"] : [];
        if (!(isNext && name === "Vic"))
          await ask("PATCH", `${event}/answers/${id}`, { answer: away.includes(name) ? "out" : "in", pots });
      }),
    );
    if (isNext) {
      await ask("PATCH", `${event}/answers/${idOf("Vic")}`, { answer: "in" });
      await ask("POST", `${event}/draw`);
    } else await playOut(event, course, `week ${week}`);
    if (week === 2) await payUp(players.length);
  }
  await bill("prize", "Longest drive", 20, [{ id: idOf("Marcus") }]);
}

export async function trip(courses: SavedCourse[], members: Members): Promise<void> {
  const { ask, playOut, bill, payUp, players, season } = await found(members, "trip", "The Dunes Cup", []);
  const teams = both((team) =>
    players.filter((_, at) => at % 2 === team).map(({ id, playing }) => ({ id, handicap: playing })),
  );
  const cup = { teams: ["Pines", "Oaks"], points: 8, stake: { unit: "USD", amount: 2000 } };
  await ask("PATCH", season, { cup, sides: teams.map((team) => team.map(({ id }) => id)) });
  const days: [string, Format, number][] = [
    ["Friday four-balls", "fourball", 2],
    ["Sunday singles", "singles", 1],
  ];
  for (const [day, [name, format, points]] of days.entries()) {
    const [event, course] = [`/events/${newLongId()}`, courses[day % courses.length]];
    const session = { format, points, matches: pairByHandicap(teams, format === "singles" ? 1 : 2) };
    const details = { name, date: inDays(2 * day - 40), time: "09:00", zone: ZONE, course, session };
    await ask("PUT", event, {
      ...details,
      bets: [usual("skins", 1, {})],
      play: { tee: course?.tees[0]?.name ?? null },
    });
    if (course) await playOut(event, course, name);
  }
  await bill("expense", "The house", 1240, players, "Sam");
  await bill("expense", "Saturday's dinner", 386, players, "Hana");
  await payUp(4);
}
