import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { list } from "#language/grammar.ts";
import { BACK_NINE, FRONT_NINE } from "../../../golf/course/holes.ts";
import type { Bet, Seat } from "../../../golf/round.ts";
import { nextBox } from "../../../golf/scores/balls.ts";
import { currentHole, holesOfGroup, missingScores } from "../../../golf/scores/progress.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Picker } from "../../kit/picker.tsx";
import { Tab, TabList, TabPanel, Tabs } from "../../kit/tabs.tsx";
import { gameName } from "../bets/names.ts";
import { netBets, strokeCard } from "../scoring/scores.ts";
import { nameOf } from "../scoring/whereabouts.ts";
import { cellId, NineTable } from "./nine-table.tsx";

const NINES = { front: FRONT_NINE, back: BACK_NINE };
const LABELS = { front: t("Front 9"), back: t("Back 9") };
type Nine = keyof typeof NINES;

const nineOf = (hole: number): Nine => (FRONT_NINE.includes(hole) ? "front" : "back");

export function Scorecard({ play }: { play: Facts }): ReactNode {
  const { round, group } = play;
  const order = holesOfGroup(round, group);
  const [chosen, setNine] = useState(() => nineOf(round.ended ? (order[0] ?? 1) : currentHole(round, group)));
  const [strokesFor, setStrokesFor] = useState<string>();
  const nines = (Object.keys(NINES) as Nine[]).filter((name) => order.some((hole) => nineOf(hole) === name));
  const nine = nines.includes(chosen) ? chosen : (nines[0] ?? chosen);
  const bets = netBets(play);
  const bet = bets.find(({ id }) => id === strokesFor) ?? bets[0];
  const open = new Set(missingScores(round, group).map(({ hole }) => nineOf(hole)));
  const onward = play.status === "active" && !open.has(nine) && nines.find((name) => open.has(name));

  function focusAfter(seat: Seat, hole: number): void {
    const next = nextBox(round, seat, hole);
    if (!next) return;
    flushSync(() => setNine(nineOf(next.hole)));
    document.getElementById(cellId(next.seat.id, next.hole))?.focus();
  }

  const betName = (bet: Bet): string =>
    `${gameName(bet)}: ${list(bet.seats.slice(0, 6).map((seat) => nameOf(play, seat)))}`;

  return (
    <Tabs value={nine} onValueChange={(name) => setNine(name as Nine)} className="gap-2">
      <TabList aria-label={t("Nine")}>
        {nines.map((name) => (
          <Tab key={name} value={name}>
            {LABELS[name]}
          </Tab>
        ))}
      </TabList>
      {/* One panel and one table serve both nines, so that Enter can cross the turn at once. */}
      <TabPanel value={nine} className="gap-2">
        <NineTable
          play={play}
          label={LABELS[nine]}
          holes={NINES[nine]}
          card={strokeCard(play, bet)}
          onEnter={focusAfter}
        />
        {onward && (
          <Button size="large" onClick={() => setNine(onward)}>
            {onward === "back" ? t("Continue to Back 9 →") : t("Continue to Front 9 →")}
          </Button>
        )}
        {bet && bets.length === 1 && (
          <p className="px-1 text-sm text-muted-foreground">{t("Each • marks a handicap stroke.")}</p>
        )}
        {bets.length > 1 && (
          <Picker
            label={t("Show the handicap strokes for")}
            value={bet?.id}
            choices={bets.map((bet) => [bet.id, betName(bet)])}
            onChange={setStrokesFor}
          />
        )}
      </TabPanel>
    </Tabs>
  );
}
