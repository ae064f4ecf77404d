import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { MatchResult } from "../../../../golf/league/team-match.ts";
import type { WeekScore } from "../../../../golf/league/week.ts";
import type { LeagueEntrant } from "../../../../protocol/crews/league.ts";
import { numeral } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import type { CrewProps } from "../../crew.ts";
import { sideName } from "../league.ts";

interface Props extends CrewProps, Pick<WeekScore, "earned"> {
  league: { entrants: LeagueEntrant[] };
  match: Pick<MatchResult, "a" | "b">;
}

/** Both sides' points for the week, bonuses and overrides included. Nothing until either has some. */
export function scoreLine({ match: { a, b }, earned }: Pick<Props, "match" | "earned">): string | undefined {
  const points = (b === null ? [a] : [a, b]).map((side) => earned[side]?.points ?? null);
  return points.some((figure) => figure !== null)
    ? points.map((figure) => numeral(figure ?? 0)).join(" – ")
    : undefined;
}

export function MatchLine({ crew, league, match, earned }: Props): ReactNode {
  const side = (id: string | null, className: string): ReactNode => (
    <bdi
      className={clsx("min-w-0 leading-tight", earned[id ?? ""]?.result === "won" && "font-bold", className)}
    >
      {sideName(crew, league, id)}
    </bdi>
  );
  return (
    <span className="@container block w-full">
      <span className="grid grid-cols-[1fr_auto_1fr] items-center gap-x-2 @max-[14rem]:grid-cols-1 @max-[14rem]:*:text-center">
        {side(match.a, "text-left")}{" "}
        <b className="whitespace-nowrap">{scoreLine({ match, earned }) ?? t("v")}</b>{" "}
        {side(match.b, "text-right")}
      </span>
    </span>
  );
}
