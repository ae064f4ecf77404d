/** Small things that every screen of a crew needs. */

import { sameValue } from "../../golf/same-value.ts";
import type { CrewKind } from "../../protocol/crews/crews.ts";
import type { CrewHome, EventListing, EventView, Member } from "../../protocol/crews/views.ts";
import { t } from "../../words/translate.ts";
import { crewPath } from "../kit/paths.ts";

export interface CrewProps {
  crew: CrewHome;
}

export interface EventProps extends CrewProps {
  event: EventView;
}

export interface Closing {
  onClose(): void;
}

export const KINDS: Record<CrewKind, string> = {
  standing: t("Standing group"),
  trip: t("Trip"),
  league: t("League"),
};
/** Beside the name of a member who is not a regular. */
export const ROLE_NOTES: Partial<Record<Member["role"], string>> = { sub: t("sub"), guest: t("guest") };

export const HOLES = { all: t("18 holes"), front: t("Front 9"), back: t("Back 9") };

export const eventPath = (crew: Pick<CrewHome, "id">, event: string): string =>
  `${crewPath(crew.id)}&event=${event}`;
export const linkTo = ({ id, link }: CrewHome, path: string = crewPath(id)): string =>
  `${location.origin}${path}#link=${link}`;

export const memberOf = ({ members }: CrewHome, id: string | null): Member | undefined =>
  members.find((each) => each.id === id);
export const nameIn = (crew: CrewHome, id: string | null): string =>
  memberOf(crew, id)?.name ?? t("Somebody");
export const present = ({ members }: CrewHome): Member[] => members.filter(({ role }) => role !== "left");
export const currentSeason = ({ seasons }: CrewHome): string => seasons[0]?.id ?? "";

/** Whether a season has a league's rules. */
export const isLeague = ({ seasons }: CrewHome, season: string): boolean =>
  seasons.some(({ id, league }) => league && id === season);

/** A member's id can have a colon in it. */
export const atMember = (
  { crew, event }: EventProps,
  member: string,
): { id: string; event: string; member: string } => ({
  id: crew.id,
  event: event.id,
  member: encodeURIComponent(member),
});

export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 24 * 60 * 60_000).toISOString().slice(0, 10);

/** Dates and times are as on the wall at the course, wherever they are read. */
export const dayOf = (date: string, weekday: "short" | "long" = "short"): string =>
  new Date(date).toLocaleDateString(undefined, {
    ...{ timeZone: "UTC", weekday, day: "numeric", month: weekday },
    year: date.startsWith(String(new Date().getFullYear())) || weekday === "long" ? undefined : "numeric",
  });

export const clockOf = (time: string): string =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(undefined, { timeZone: "UTC", timeStyle: "short" });

export const whenOf = ({ date, time }: Pick<EventListing, "date" | "time">): string =>
  time ? `${dayOf(date)}, ${clockOf(time)}` : dayOf(date);

export const titleOf = ({ name, date }: EventListing): string => name ?? dayOf(date, "long");

/** A form sends only what was changed in it, so that it undoes nothing of another organiser's. */
export const changesIn = <Form extends object>(before: Form, after: Form): Partial<Form> =>
  Object.fromEntries(
    Object.entries(after).filter(([key, value]) => !sameValue(before[key as keyof Form], value)),
  ) as Partial<Form>;

export const toggled = <Item>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** It was made to hold a round that nobody planned, so it has no sign-up or draw. */
export const isOneRound = ({ id, rounds }: EventView): boolean => rounds.some((round) => round.id === id);

export const isNet = ({ bets }: EventView): boolean =>
  bets.some(({ terms }) => ["off-low", "full"].includes(terms.handicap.basis));

/** Whether I have only tapped my name so far. */
export const isUnconfirmed = (crew: CrewHome): boolean => memberOf(crew, crew.me)?.unconfirmed ?? false;
