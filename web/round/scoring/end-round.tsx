import { type ReactNode, useState } from "react";
import { count, list } from "#language/grammar.ts";
import { blanksBehind, pickUpsToAsk } from "../../../golf/bets/blanks.ts";
import { awaitedScores, isPlayedOut } from "../../../golf/bets/how-far.ts";
import { lackingHandicaps } from "../../../golf/bets/lacking-handicaps.ts";
import { holesWithoutPar } from "../../../golf/bets/lacking-pars.ts";
import { sum } from "../../../golf/math.ts";
import { looseEnds } from "../../../golf/settle.ts";
import { mayEnd } from "../../../protocol/commands/status.ts";
import { readDisputes } from "../../../protocol/round/read.ts";
import { worded } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Confirm } from "../../kit/confirm.tsx";
import { blankWords } from "./blank-boxes.tsx";

/** How many of each kind are spelled out. */
const NAMED = 4;

const EMPTY_ROW = t("An empty row neither pays nor wins.");
const BLANK = t("A blank that the others played counts as a pick-up.");

function withoutScores(scores: number, players: string): string {
  const missing =
    scores === 1 ? t`1 score is missing, for ${players}.` : t`${scores} scores are missing, for ${players}.`;
  return `${missing} ${t("Each bet is settled by its rule for an unfinished round.")}`;
}

function withoutPars(holes: number, hasCourse?: boolean): string {
  const [one, many] = hasCourse
    ? [
        t("1 hole has no par, and would leave any bet that needs pars unfinished."),
        t`${holes} holes have no par, and would leave any bet that needs pars unfinished.`,
      ]
    : [
        t("1 hole has no par, and would count as par 4."),
        t`${holes} holes have no par, and would count as par 4.`,
      ];
  return holes === 1
    ? `${one} ${t("The host can enter it on the Bets tab.")}`
    : `${many} ${t("The host can enter them on the Bets tab.")}`;
}

/** Why it may be too soon to end the round. */
function warningsOf(play: Play): string[] {
  const { round, people, cells, online, link, seat } = play;
  const missing = awaitedScores(round);
  const short = [...new Set(missing.map(({ seat }) => seat.name))];
  const blanks = round.groups.flatMap(({ id }) => blanksBehind(round, id, "end"));
  const unplayed = missing.length - sum(blanks.slice(0, NAMED).map(({ holes }) => holes.length));
  const noReturns = round.groups.flatMap(({ id }) => pickUpsToAsk(round, id));
  const lacking = lackingHandicaps(round);
  const away = people.filter(
    ({ id, account }) => id !== seat && account?.consent === "accepted" && !online.includes(id),
  );
  const disputes = readDisputes(cells).length;
  const [loose, ...looser] = worded(looseEnds(play.settlement()), round.seats);
  const parless = holesWithoutPar(round).length;
  const some = (names: string[]): string => (names.length > 4 ? count(names.length, "player") : list(names));
  return [
    ...blanks
      .slice(0, NAMED)
      .map((row) => `${blankWords(row)} ${row.stoppedAfter === null ? EMPTY_ROW : BLANK}`),
    unplayed > 0 && withoutScores(missing.length, some(short)),
    ...noReturns
      .slice(0, NAMED)
      .map(
        ({ seat, hole }) =>
          t`${seat.name} picked up on hole ${hole} and has no most likely score, which makes a no return.`,
      ),
    lacking.length > 0 &&
      t`With no handicap, ${some(lacking.map(({ name }) => name))} will be left out of the net bets.`,
    missing.length === 0 &&
      !isPlayedOut(round) &&
      t("The last hole has no calls. The bets are settled on the holes that have."),
    parless > 0 && withoutPars(parless, round.hasCourse),
    loose && (looser.length > 0 ? `${loose} ${t`The bets have ${looser.length} more to check.`}` : loose),
    disputes === 1 && t("1 entry is still in question. The card counts as it stands."),
    disputes > 1 && t`${disputes} entries are still in question. The card counts as it stands.`,
    cells.shared &&
      link !== "live" &&
      t("This phone is not connected, so it may not have everyone's latest scores."),
    cells.shared &&
      link === "live" &&
      away.length > 0 &&
      t`Not connected: ${some(away.map(({ name }) => name))}. Scores that arrive later will be offered as corrections.`,
  ].filter((warning) => typeof warning === "string");
}

interface Props {
  play: Play;
  /** The confirming button. */
  action: string;
  /** Draws the button, which is handed what to do. */
  children: (end: () => void) => ReactNode;
}

/** Ends the round at once if all is in, and after a warning if not. Shown only to those who may. */
export function EndRound({ play, action, children }: Props): ReactNode {
  const [warned, setWarned] = useState(false);
  if (play.status !== "active" || !mayEnd(play.cells, play.store.actor)) return null;

  const end = (): boolean => play.send({ type: "round.end" });
  return (
    <>
      {children(() => (warningsOf(play).length > 0 ? setWarned(true) : end()))}
      {warned && (
        <Confirm
          title={t("End the round now?")}
          action={action}
          onConfirm={end}
          onClose={() => setWarned(false)}
        >
          {warningsOf(play).map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Confirm>
      )}
    </>
  );
}
