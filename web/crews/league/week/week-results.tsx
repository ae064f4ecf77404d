/** A week's matches, or its places. */

import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import type { MatchResult } from "../../../../golf/league/team-match.ts";
import { lines } from "../../../../golf/message.ts";
import type { WeekView } from "../../../../protocol/crews/league-views.ts";
import { numeral } from "../../../../words/format.ts";
import { t } from "../../../../words/translate.ts";
import { Sheet } from "../../../kit/sheet.tsx";
import { FigureRow, Figures } from "../../parts.tsx";
import { matchName, playersOf, scoreText, sideIn, type WeekProps } from "../league.ts";
import { MatchCard } from "./match-card.tsx";
import { MatchLine, scoreLine } from "./match-line.tsx";

export function matchOf(view: WeekView, person: string | null): MatchResult | undefined {
  const side = sideIn(view, person)?.id;
  return view.matches.find(({ a, b }) => a === side || b === side);
}

/** Whoever played each place in a side: its own player, or their sub. */
export const playingFor = ({ week }: WeekView, people: string[]): string[] =>
  people.map((person) => week.cards.find(({ playsFor }) => playsFor === person)?.person ?? person);

type Props = WeekProps & {
  /** The viewer's own is shown besides. */
  most?: number;
};

function Matches({ crew, view, most = Infinity }: Props): ReactNode {
  const [open, setOpen] = useState<string>();
  const own = matchOf(view, crew.me);
  const shown = view.matches.find(({ a }) => a === open);
  const listed = view.matches.toSorted((x, y) => Number(y === own) - Number(x === own)).slice(0, most);
  return (
    <>
      <ul aria-label={t("Matches")} className="-mx-2 divide-y">
        {listed.map((match) => (
          <li key={match.a}>
            <button
              type="button"
              disabled={match.b === null}
              className={clsx(
                "flex min-h-12 w-full items-center px-2 py-1.5",
                match === own && "rounded-lg bg-accent text-accent-foreground",
              )}
              onClick={() => setOpen(match.a)}
            >
              <MatchLine crew={crew} league={view} match={match} earned={view.earned} />
            </button>
          </li>
        ))}
      </ul>
      {shown && (
        <Sheet
          title={matchName(crew, view, [shown.a, shown.b])}
          description={scoreLine({ match: shown, earned: view.earned }) ?? t("A dot is a stroke.")}
          onClose={() => setOpen(undefined)}
        >
          <MatchCard crew={crew} view={view} match={shown} />
        </Sheet>
      )}
    </>
  );
}

const MEASURES = { net: t("Net"), gross: t("Gross"), stableford: t("Stableford"), quota: t("v quota") };

function Placings({ crew, view, most = Infinity }: Props): ReactNode {
  const { placings, rules, scores } = view;
  if (rules.scoring.kind === "matches") return null;
  const { measure, places } = rules.scoring;
  return [...new Set(placings.map(({ flight }) => flight))].map((flight) => (
    <div key={flight}>
      {flight && <h3 className="pt-2 text-sm font-bold">{t`Flight ${flight}`}</h3>}
      <Figures label={t("Places")} headings={lines(MEASURES[measure], places.length > 0 && t("Points"))}>
        {placings
          .filter((placing) => placing.flight === flight)
          .map((placing) => ({ ...placing, people: playingFor(view, placing.people) }))
          .filter(({ people }, at) => at < most || people.includes(crew.me ?? ""))
          .map(({ people, place, score, points }) => {
            const thru = scores.find(({ person }) => person === people[0])?.thru;
            return (
              <FigureRow
                key={people.join()}
                place={place ?? "–"}
                name={playersOf(crew, people)}
                note={lines(
                  thru ? t`thru ${thru}` : null,
                  place === null && score !== null && t("can't win today"),
                ).join(" · ")}
                mine={people.includes(crew.me ?? "")}
                figures={lines(scoreText(rules, score), places.length > 0 && numeral(points))}
              />
            );
          })}
      </Figures>
    </div>
  ));
}

export function WeekResults(props: Props): ReactNode {
  return props.view.matches.length > 0 ? <Matches {...props} /> : <Placings {...props} />;
}
