/** My recent courses and my own cards: kept on the phone, so that they work without signal, and sent on when there is some. */
import { useQuery } from "@tanstack/react-query";
import { COURSE_LIMITS, type RecentCourse, type SavedCourse } from "../../protocol/courses/courses.ts";
import { t } from "../../words/translate.ts";
import { ApiError, api, ask } from "../data/api/client.ts";
import { queryClient } from "../data/api/queries.ts";
import { currentMe, useMe } from "../data/session/me.ts";
import { recall, remember } from "../kit/remembered.ts";
import { toastError } from "../kit/toast.ts";

interface Kept extends RecentCourse {
  /** What the server has yet to hear: only that it was used, or also that others may, or may no longer, find it. */
  unsent?: "use" | "share" | "unlist" | undefined;
}

const SYNC = ["courses", "recent"];
const VISITOR = "recent-courses";

const myShelf = (): string => VISITOR + (currentMe()?.id ?? "");

/** The latest use of each course. Of two alike, the one listed first. My own cards outlast the rest. */
const latest = (entries: Kept[]): Kept[] =>
  entries
    .toSorted((a, b) => b.usedAt - a.usedAt)
    .filter((entry, at, all) => all.findIndex(({ course }) => course.id === entry.course.id) === at)
    .filter(({ own }, at) => own || at < COURSE_LIMITS.recent)
    .slice(0, COURSE_LIMITS.saved);

/** What was picked before logging in becomes the account's. */
const kept = (): Kept[] => latest([myShelf(), VISITOR].flatMap((shelf) => recall<Kept[]>(shelf) ?? []));

export const recentOf = (id: string | null | undefined): Kept | undefined =>
  kept().find(({ course }) => course.id === id);

function keep(entries: Kept[]): void {
  remember(VISITOR, null);
  remember(myShelf(), latest(entries));
}

async function send({ unsent, ...entry }: Kept): Promise<void> {
  const { course } = entry;
  try {
    // Only a choice made on this phone unlists a card. What it last heard may be out of date.
    await ask(
      api.courses.recent.$put({ json: { ...entry, listed: unsent === "unlist" ? false : undefined } }),
    );
    if (unsent === "share") await ask(api.courses.$post({ json: course }));
  } catch (error) {
    const isFinal = error instanceof ApiError && [400, 409].includes(error.status);
    if (!isFinal) throw error;
    toastError(t`${course.name} is saved only for you`, error.message);
  }
  keep([entry, ...kept()]);
}

async function exchange(): Promise<null> {
  for (const entry of kept()) if (entry.unsent) await send(entry);
  const { recent } = await ask(api.courses.recent.$get());
  const mine = kept();
  const heard = recent.map((entry) => {
    const known = mine.find(({ course }) => course.id === entry.course.id);
    // The server never dates a use later than its own clock.
    return { ...entry, usedAt: Math.max(entry.usedAt, known?.usedAt ?? 0) };
  });
  keep([...mine.filter(({ unsent }) => unsent), ...heard, ...mine]);
  return null;
}

let exchanging = Promise.resolve(null);

/** One at a time, so that listing a card cannot overtake unlisting it, nor an old answer a new one. */
function sync(): Promise<null> {
  exchanging = exchanging.then(exchange, exchange);
  return exchanging;
}

function note(course: SavedCourse, facts: Partial<Kept>): void {
  const before = kept();
  const known = recentOf(course.id);
  // Never earlier than the last, though another phone's clock may be ahead.
  const usedAt = Math.max(Date.now(), (before[0]?.usedAt ?? 0) + 1);
  keep([{ ...known, course, usedAt, unsent: known?.unsent ?? "use", ...facts }, ...before]);
  if (currentMe()) void queryClient.invalidateQueries({ queryKey: SYNC });
}

export const noteCourse = (course: SavedCourse): void =>
  note(course, { own: recentOf(course.id) ? recentOf(course.id)?.own : false });

/** A card that I typed or corrected. Unless I say, it stays as listed, or as private, as it was. */
export function noteOwnCard(course: SavedCourse, listed?: boolean): void {
  const unsent = (listed ?? recentOf(course.id)?.listed) ? "share" : listed === false && "unlist";
  note(course, { own: true, ...(unsent && { unsent, listed: unsent === "share" }) });
}

export function noteTees(id: string | null | undefined, tees: NonNullable<RecentCourse["lastTees"]>): void {
  const known = recentOf(id);
  if (known) note(known.course, { lastTees: tees.slice(0, COURSE_LIMITS.lastTees) });
}

/** My own card for a listed course, if I have corrected it. */
export function myCardOr(listed: SavedCourse): SavedCourse {
  const known = recentOf(listed.id);
  return known?.own ? known.course : listed;
}

/** Keeps the list in step with the account while it is in use, and renders again when it changes. */
export function useRecentCourses(): SavedCourse[] {
  const me = useMe();
  useQuery({ queryKey: [...SYNC, me?.id], queryFn: sync, enabled: me !== null, notifyOnChangeProps: "all" });
  return kept().map(({ course }) => course);
}
