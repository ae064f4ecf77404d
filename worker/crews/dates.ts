/** An event is at a time on the wall at its course, so a repeat keeps its hour when the clocks change. */
import { Temporal } from "temporal-polyfill";
import type { Repeat } from "../../protocol/crews/events.ts";

export interface When {
  date: string;
  time: string | null;
  zone: string;
}

export const momentOf = ({ date, time, zone }: When): number =>
  Temporal.PlainDate.from(date).toZonedDateTime({ timeZone: zone, plainTime: time ?? undefined })
    .epochMilliseconds;

export const dateAt = (moment: number, zone: string): string =>
  Temporal.Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(zone).toPlainDate().toString();

/** When an event's round starts, if it is opened now. One that is typed in on a later day keeps its own. */
export function startOf(event: When): number {
  const isPast = event.date < dateAt(Date.now(), event.zone);
  return isPast ? momentOf({ ...event, time: event.time ?? "12:00" }) : Math.max(Date.now(), momentOf(event));
}

export const daysAfter = (date: string, days: number): string =>
  Temporal.PlainDate.from(date).add({ days }).toString();

export const daysBetween = (from: string, to: string): number => Temporal.PlainDate.from(from).until(to).days;

export const minutesAfter = (time: string, minutes: number): string =>
  Temporal.PlainTime.from(time).add({ minutes }).toString({ smallestUnit: "minute" });

/** A monthly event stays on its weekday: the second Saturday, say. A fifth is the last. */
function monthsAfter(first: Temporal.PlainDate, months: number): Temporal.PlainDate {
  const month = first.with({ day: 1 }).add({ months });
  const day = 1 + ((first.dayOfWeek - month.dayOfWeek + 7) % 7) + 7 * Math.floor((first.day - 1) / 7);
  return month.with({ day: day > month.daysInMonth ? day - 7 : day });
}

/** The first date and its repeats, up to one more than the most that is wanted. */
export function datesOf(date: string, { every, until }: Repeat, most: number): string[] {
  const first = Temporal.PlainDate.from(date);
  const after = (times: number): Temporal.PlainDate =>
    every === "month" ? monthsAfter(first, times) : first.add({ weeks: times * (every === "week" ? 1 : 2) });
  return Array.from({ length: most + 1 }, (_, times) => after(times).toString()).filter(
    (day) => day <= until,
  );
}
