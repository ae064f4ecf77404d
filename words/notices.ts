/** A notice's two lines, which are the same in the inbox and on a lock screen. */
import type { News, Occasion, RoundLabel } from "../protocol/notices.ts";
import { t } from "./translate.ts";

const facts = (...parts: (string | null)[]): string => parts.filter(Boolean).join(" · ");
const card = ({ title, course }: RoundLabel): string => facts(title, course);

/** `locale` is for the server, which writes dates for a phone that it is not on. */
export function noticeInWords(
  news: News,
  from: string | null,
  locale?: string,
): [title: string, body: string] {
  const onTheWall = (date: string, time: string, style: Intl.DateTimeFormatOptions): string =>
    new Date(`${date}T${time}Z`).toLocaleString(locale, { ...style, timeZone: "UTC" });
  const day = (date: string): string =>
    onTheWall(date, "00:00", { weekday: "short", month: "short", day: "numeric" });
  const clock = (time: string): string => onTheWall("2000-01-01", time, { timeStyle: "short" });
  const occasion = ({ crew, name, date, time }: Occasion): string =>
    facts(crew, name, day(date), time && clock(time));
  const who = from ?? t("Somebody");
  switch (news.type) {
    case "sign-up":
      return [t("Sign-up is open. Are you in?"), occasion(news.event)];
    case "closing":
      return [t("Sign-up is closing. Are you in?"), occasion(news.event)];
    case "place":
      return [t("You're off the waiting list, and playing"), occasion(news.event)];
    case "tee-time":
      return [
        news.time
          ? t`You tee off at ${clock(news.time)} on hole ${news.hole}`
          : t`You're in group ${news.group}, off hole ${news.hole}`,
        occasion({ ...news.event, time: null }),
      ];
    case "moved":
      return [t("The start has moved"), occasion(news.event)];
    case "called-off":
      return [t("Play is called off"), occasion(news.event)];
    case "back-on":
      return [t("Play is back on"), occasion(news.event)];
    case "sub-wanted":
      return [t("A sub is wanted. Can you play?"), occasion(news.event)];
    case "sub-found":
      return [t("You have a sub"), occasion(news.event)];
    case "subbing":
      return [t("You're playing as a sub"), occasion(news.event)];
    case "scored":
      return [t("The result is in"), occasion({ ...news.event, time: null })];
    case "result":
      return [t("The result is in"), card(news.card)];
    case "correction":
      return [
        t`${who} corrected a round`,
        news.awaited ? t("It would cost you, and counts once you agree.") : t("It has cost you."),
      ];
    case "claimed":
      return [t`${who} took over a name on your tab`, t("What was owed under it is now theirs.")];
    case "unclaimed":
      return [t`${who} took a name off an account`, t("What is owed under it is the name's again.")];
    case "reseated":
      return [
        t("A place on a finished card is now somebody else's"),
        t("Its debts went with it. Check who you pay."),
      ];
    case "payment":
      return [
        t`${who} marked a payment`,
        news.awaited ? t("It counts once you agree.") : t("Check that it is right."),
      ];
    case "cash":
      return [t`${who} says a round was settled in cash`, t("Check that you were paid.")];
    case "taken-back":
      return [t`${who} took back a payment`, t("It no longer counts.")];
    case "dispute":
      return [t`${who} disputes an entry`, t("It does not count until they agree.")];
    case "card":
      return [t`${who} put you on a card`, card(news.card)];
    case "crew":
      return [t`${who} invited you to a crew`, news.crew];
    case "joined":
      return [t("Somebody has joined by the link. Is it really them?"), news.crew];
    case "name-wanted":
      return [t`${who} is waiting to be let in`, news.crew];
    case "friend":
      return [t`${who} wants to be friends`, t("Answer on your profile.")];
  }
}
