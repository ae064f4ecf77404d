import { type ReactNode, useState } from "react";
import { inWords, someOf } from "#language/grammar.ts";
import type { Leg } from "../../../../golf/bets/game.ts";
import { pointsOf } from "../../../../golf/bets/ranking.ts";
import { waitingFor } from "../../../../golf/bets/waiting.ts";
import { unitOf } from "../../../../golf/money/units.ts";
import { titleOf } from "../../../../golf/play/legs.ts";
import type { Bet, Round } from "../../../../golf/round.ts";
import type { BetResult } from "../../../../golf/settle.ts";
import { readNames } from "../../../../protocol/round/read.ts";
import { say } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import type { Play } from "../../../data/sync/play.ts";
import { Amount } from "../../../kit/amount.tsx";
import { Badge } from "../../../kit/badge.tsx";
import { Fold } from "../../../kit/fold.tsx";
import { Note } from "../../../kit/note.tsx";
import { ShowAll } from "../../../kit/show-all.tsx";
import { playsAlone } from "../../players/alone.ts";
import { FlagNote } from "../calls/flag-note.tsx";
import { nameIn } from "../names.ts";
import { WhyButton } from "../why-button.tsx";

const LEGS_IN_VIEW = 8;
const PLAYERS_IN_VIEW = 12;

/** One bet: what needs putting right, how each player stands, and its legs. */
export function BetDetail({ play, bet, result }: { play: Play; bet: Bet; result: BetResult }): ReactNode {
  const { round } = play;
  const [all, setAll] = useState(false);
  if (result.problem) {
    return (
      <Note tone="warning">
        {say(result.problem, round.seats)}{" "}
        {play.status === "active" &&
          t("It pays nothing as it stands. The host can put it right, or call it off.")}
      </Note>
    );
  }
  const dotsOf = (seat: string): number => result.balances[seat] ?? 0;
  const players = round.seats
    .filter(({ id }) => id in result.balances)
    .sort(
      (a, b) => dotsOf(b.id) - dotsOf(a.id) || pointsOf(round, result, b.id) - pointsOf(round, result, a.id),
    );
  const shown = players.filter(({ id }, at) => all || at < PLAYERS_IN_VIEW || id === play.seat);
  // Worth saying only when this group is in and the bet hangs on another.
  const out = waitingFor(round, bet);
  const waiting = out.some(({ seat }) => seat.group === play.group) ? [] : out;
  const legs = <Legs play={play} result={result} />;
  return (
    <>
      {result.flags?.map((flag) => (
        <FlagNote
          key={`${flag.hole}/${flag.key}/${say(flag.message, play.round.seats)}`}
          play={play}
          bet={bet}
          flag={flag}
        />
      ))}
      {waiting.length > 0 && (
        <Note>{t`Waiting for cards from ${someOf(waiting.map(({ seat }) => seat.name))}.`}</Note>
      )}
      <ul aria-label={t("Players")} className="divide-y">
        {shown.map(({ id, name }) => (
          <li key={id}>
            <WhyButton play={play} seat={id} bet={bet.id} className="py-1">
              <span className="min-w-0 flex-1">
                <span className="block truncate font-semibold">{name}</span>{" "}
                <span className="text-sm text-muted-foreground">
                  {say(result.standings[id] ?? "", round.seats)}
                </span>
              </span>{" "}
              {!playsAlone(play) && (bet.stake > 0 || dotsOf(id) !== 0) && (
                <Amount value={dotsOf(id)} unit={unitOf(result)} />
              )}
            </WhyButton>
          </li>
        ))}
      </ul>
      {players.length > PLAYERS_IN_VIEW && <ShowAll total={players.length} all={all} onChange={setAll} />}
      {result.legs.length > LEGS_IN_VIEW ? (
        <Fold title={t`All ${result.legs.length} parts of this bet`}>{legs}</Fold>
      ) : (
        result.legs.length > 0 && legs
      )}
    </>
  );
}

function stateOf(round: Round, { state, winners, ...leg }: Leg): string {
  const score = say(leg.score, round.seats);
  if (state === "won") return t`${someOf(winners.map((seat) => nameIn(round, seat)))} won: ${score}`;
  return state === "push" ? t`Push: ${score}` : score;
}

function Legs({ play, result }: { play: Play; result: BetResult }): ReactNode {
  return (
    <ul aria-label={t("Parts of the bet")} className="divide-y rounded-xl border px-3 text-sm">
      {result.legs.map((leg, place) => {
        const title = say(titleOf(leg), readNames(play.cells));
        const row = (
          <>
            <span className="min-w-0 flex-1 *:block">
              <b>{title}</b> <span className="text-muted-foreground">{stateOf(play.round, leg)}</span>
            </span>{" "}
            {leg.stake > 0 && (
              <Badge variant={leg.state === "won" ? "flag" : "plain"}>
                {inWords(leg.stake, unitOf(result))}
              </Badge>
            )}
          </>
        );
        return (
          <li key={place}>
            <WhyButton play={play} bet={result.bet} leg={place} className="py-1.5">
              {row}
            </WhyButton>
          </li>
        );
      })}
    </ul>
  );
}
