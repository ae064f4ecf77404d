import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { MatchHole, Working } from "../../../golf/bets/working.ts";
import { PICKED_UP, type Round } from "../../../golf/round.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";

/** How a match, a press or a total came to stand as it does. */
export function WorkingShown({
  round,
  working: { lines, match },
}: {
  round: Round;
  working: Working;
}): ReactNode {
  const sides = match?.sides.map((name) => say(name, round.seats)) ?? [];
  return (
    <div className="flex flex-col gap-2 text-sm">
      {lines.length > 0 && <p>{lines.map((line) => say(line, round.seats)).join(" ")}</p>}
      {match && match.holes.length > 0 && (
        <table aria-label={t("Hole by hole")} className="w-full table-fixed text-center">
          <thead className="text-xs text-muted-foreground">
            <tr>
              <th className="w-10 text-left">{t("Hole")}</th>
              {sides.map((name, place) => (
                <th key={place} className="px-1">
                  {name}
                </th>
              ))}
              <th className="w-2/5 text-right">{t("Match")}</th>
            </tr>
          </thead>
          <tbody className="divide-y">
            {match.holes.map((hole) => (
              <HoleRow key={hole.hole} sides={sides} {...hole} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function HoleRow({
  sides,
  hole,
  scores,
  conceded,
  margin,
  lead,
}: MatchHole & { sides: string[] }): ReactNode {
  return (
    <tr>
      <th scope="row" className="py-1 text-left font-normal text-muted-foreground">
        {hole}
      </th>
      {scores.map((score, place) => {
        const gain = place === 0 ? margin : -margin;
        return (
          <td key={place} className={clsx(gain > 0 && "rounded bg-accent font-bold")}>
            {conceded && gain <= 0 ? t("Conceded") : score === PICKED_UP ? t("Pick-up") : (score ?? "–")}
          </td>
        );
      })}
      <td className="text-right">
        {lead === 0 ? t("All square") : t`${sides[lead > 0 ? 0 : 1]}: ${Math.abs(lead)} up`}
      </td>
    </tr>
  );
}
