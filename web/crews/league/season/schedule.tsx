/** What a league adds to a season's list of events: one side's match in each week. */
import { type ReactNode, useState } from "react";
import { lines } from "../../../../golf/message.ts";
import type { LeagueView, WeekListing } from "../../../../protocol/crews/league-views.ts";
import type { CrewHome } from "../../../../protocol/crews/views.ts";
import { numeral } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import { Picker } from "../../../kit/picker.tsx";
import { type CrewProps, dayOf } from "../../crew.ts";
import { isByMatches, pointsText, sideName, sideOf } from "../league.ts";
import { useLeague, useLog } from "../queries.ts";

export function outcomeOf(
  crew: CrewHome,
  league: LeagueView,
  week: WeekListing,
  side: string | undefined,
): string | undefined {
  const { points = null, result } = week.earned[side ?? ""] ?? {};
  if (!isByMatches(league.rules)) {
    if (points === null) return undefined;
    const earned = pointsText(league.rules, points);
    return result ? t`Won, with ${earned} for the table` : t`${earned} for the table`;
  }
  const match = week.matches.find(({ a, b }) => a === side || b === side);
  if (!match) return undefined;
  const other = match.a === side ? match.b : match.a;
  if (other === null) return t("Bye");
  const name = sideName(crew, league, other);
  if (week.state !== "played" || !result) return t`v ${name}`;
  const score = `${numeral(points ?? 0)}–${numeral(week.earned[other]?.points ?? 0)}`;
  return {
    won: t`Beat ${name}, ${score}`,
    halved: t`Halved with ${name}, ${score}`,
    lost: t`Lost to ${name}, ${score}`,
  }[result];
}

interface Props extends CrewProps {
  season: string;
  children(noteOn: (event: string) => string): ReactNode;
}

export function WithMatches({ crew, season, children }: Props): ReactNode {
  const league = useLeague(crew, season).data?.league;
  const weeks = useLog(crew, season).data?.weeks;
  const [picked, setPicked] = useState<string>();
  const side = picked ?? (league && (sideOf(league, crew.me) ?? league.entrants[0])?.id) ?? "";
  function noteOn(event: string): string {
    const week = weeks?.find(({ id }) => id === event);
    if (!week || !league) return "";
    return lines(
      week.opens && t`Any day from ${dayOf(week.opens)}`,
      outcomeOf(crew, league, week, side),
      week.kind === "fun" && t("Not for the table"),
    ).join(" · ");
  }
  return (
    <>
      {league && league.entrants.length > 0 && (
        <Picker
          label={t("The season of")}
          value={side}
          choices={league.entrants.map(({ id }) => [id, sideName(crew, league, id)])}
          onChange={setPicked}
        />
      )}
      {children(noteOn)}
    </>
  );
}
