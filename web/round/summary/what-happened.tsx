import { type ReactNode, useMemo, useState } from "react";
import { list } from "#language/grammar.ts";
import { needsPars } from "../../../golf/bets/problems.ts";
import { type Ruling, rulingsOn } from "../../../golf/bets/rulings.ts";
import { paysTheSame } from "../../../golf/bets/why.ts";
import type { Bet, Seat } from "../../../golf/round.ts";
import { holesOfGroup, holesOfSeat } from "../../../golf/scores/progress.ts";
import { settleRound } from "../../../golf/settle.ts";
import { attendanceRights } from "../../../protocol/commands/seats.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Hint } from "../../kit/note.tsx";
import { ShowAll } from "../../kit/show-all.tsx";
import { betName } from "../bets/names.ts";
import { Chapter } from "./chapter.tsx";

const MOST_SHOWN = 6;

/** Nothing is said of a bet that was paid under other rules than today's. */
function rulingsFor({ round, settlement, group }: Play): { rulings: Ruling[]; parless: Bet[] } {
  const rulings = rulingsOn(round);
  const parless = round.hasCourse ? round.bets.filter((bet) => needsPars(round, bet)) : [];
  if (rulings.length + parless.length === 0) return { rulings, parless };
  const today = settleRound(round).bets;
  const stands = (id: string): boolean =>
    settlement().bets.some(
      (paid) => paid.bet === id && today.some((now) => now.bet === id && paysTheSame(now, paid)),
    );
  const told = rulings
    .map((ruling) => ({ ...ruling, bets: ruling.bets.filter(({ bet }) => stands(bet)) }))
    .sort((a, b) => Number(b.seat.group === group) - Number(a.seat.group === group));
  return { rulings: told, parless: parless.filter(({ id }) => stands(id)) };
}

/** Who left, came late or picked up, and how each bet treated it. */
export function WhatHappened({ play }: { play: Play }): ReactNode {
  const { round } = play;
  const [all, setAll] = useState(false);
  const { rulings, parless } = useMemo(() => rulingsFor(play), [play]);
  if (rulings.length + parless.length === 0) return null;
  return (
    <Chapter
      title={t("What happened")}
      startOpen={parless.length > 0 || rulings.some(({ seat }) => mayLetOff(play, seat))}
    >
      <ul className="-my-2 divide-y">
        {parless.length > 0 && (
          <li className="flex flex-col gap-1 py-2">
            <p className="font-semibold">{t("The course's card has holes with no par.")}</p>
            <Hint>
              <span className="font-semibold">{list(parless.map((bet) => betName(round, bet)))}:</span>{" "}
              {t("What needs those pars does not count until the host enters them.")}
            </Hint>
          </li>
        )}
        {rulings.slice(0, all ? undefined : MOST_SHOWN).map((ruling, place) => {
          const what = say(ruling.what, round.seats);
          const isTheirLast = rulings[place + 1]?.seat !== ruling.seat;
          return (
            <li key={`${ruling.seat.id} ${what}`} className="flex flex-col items-start gap-1 py-2">
              <p className="font-semibold">{what}</p>
              <Treatments play={play} ruling={ruling} />
              {isTheirLast && <LetOff play={play} seat={ruling.seat} />}
            </li>
          );
        })}
      </ul>
      {rulings.length > MOST_SHOWN && <ShowAll total={rulings.length} all={all} onChange={setAll} />}
    </Chapter>
  );
}

/** Bets that treated it alike share a line. */
function Treatments({ play: { round }, ruling }: { play: Play; ruling: Ruling }): ReactNode {
  const byWords = new Map<string, string[]>();
  for (const { bet, how } of ruling.bets) {
    const words = say(how, round.seats);
    const names = round.bets.filter(({ id }) => id === bet).map((each) => betName(round, each));
    byWords.set(words, [...(byWords.get(words) ?? []), ...names]);
  }
  return [...byWords].map(([words, names]) => (
    <p key={words} className="text-sm text-muted-foreground">
      <span className="font-semibold">{list(names)}:</span> {words}
    </p>
  ));
}

function mayLetOff({ round, cells, status, seat: me }: Play, seat: Seat): boolean {
  const last = holesOfSeat(round, seat).at(-1);
  const left = last !== undefined && last !== holesOfGroup(round, seat.group).at(-1);
  return left && status === "active" && attendanceRights(cells, me, seat.id).includes("letOff");
}

function LetOff({ play, seat }: { play: Play; seat: Seat }): ReactNode {
  if (!mayLetOff(play, seat)) return null;
  const toggle = (): boolean =>
    play.send({ type: "seat.edit", seat: seat.id, details: { letOff: !seat.letOff } });
  return (
    <Button variant="outline" size="small" onClick={toggle}>
      {seat.letOff ? t`Hold ${seat.name} to the bets` : t`Let ${seat.name} off`}
    </Button>
  );
}
