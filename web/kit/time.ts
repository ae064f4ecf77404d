import { t } from "../../words/translate.ts";

export function timeAgo(at: number, now: number = Date.now()): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 1) return t("just now");
  const ago = new Intl.RelativeTimeFormat(undefined, { style: "narrow" });
  if (minutes < 60) return ago.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? ago.format(-hours, "hour") : ago.format(-Math.floor(hours / 24), "day");
}

export const formatDay = (at: number): string =>
  new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
