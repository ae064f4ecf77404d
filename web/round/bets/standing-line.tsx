import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count, someOf } from "#language/grammar.ts";
import { ranking } from "../../../golf/bets/ranking.ts";
import { factsIn } from "../../../golf/message.ts";
import { isMoney, sumsOf } from "../../../golf/money/purses.ts";
import type { Seat } from "../../../golf/round.ts";
import { sameValue } from "../../../golf/same-value.ts";
import { ballsOn } from "../../../golf/scores/balls.ts";
import { scoreOf } from "../../../golf/scores/progress.ts";
import type { BetResult } from "../../../golf/settle.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { Sums } from "../../kit/amount.tsx";
import { Badge } from "../../kit/badge.tsx";
import { rich } from "../../kit/rich.ts";
import { playsAlone } from "../players/alone.ts";
import { awaitedCalls, newsOn } from "./calls/hole-news.ts";
import { resultName } from "./names.ts";

interface Props {
  play: Facts;
  hole: number;
  onOpen(): void;
}

/** How many characters a standing may gain on one hole: a score, or a new press. */
const SPARE = { plain: 6, withLegs: 18 };

/** "Overall 18: 2 up" is misread across two lines. */
const unbroken = (fact: string): string => (fact.length <= 24 ? fact.replaceAll(" ", "\u00a0") : fact);

/**
 * My main bet and my net total. Somebody who has no bet follows the leader's. It is never cut short, and the
 * scores under it must not move while they are tapped, so it takes the room that it may need on the tee.
 */
export function StandingLine({ play, hole, onOpen }: Props): ReactNode {
  const { round, group } = play;
  const { bets } = play.settlement();
  const betting = round.bets.some(({ seats }) => seats.includes(play.seat));
  const leader = betting ? undefined : ranking(round, play.settlement())[0]?.seat;
  const seat = leader?.id ?? play.seat;
  const main = bets.find((result) => seat in result.balances) ?? bets[0];
  const name = main ? resultName(round, main) : "";
  const now =
    main && leader && !main.problem
      ? leaderIn(main, leader, round.seats)
      : factsIn(main?.problem ?? main?.standings[seat] ?? "")
          .map((fact) => unbroken(say(fact, round.seats)))
          .join("\u00a0· ");
  const [onTheTee] = useState(now);
  if (!main) return null;

  const room = onTheTee + " n".repeat((main.legs.length > 1 ? SPARE.withLegs : SPARE.plain) / 2);
  const scored = ballsOn(round, group, hole).map(({ seats: [id = ""] }) => scoreOf(round, id, hole));
  const halfScored = scored.includes(undefined) && scored.some(Boolean);
  const pressed = newsOn(play, hole).some(({ notices }) => notices.length > 0);
  const badge = awaitedCalls(play, hole)[0]?.prompt ?? (pressed && t("Automatic press"));
  return (
    <button
      type="button"
      onClick={onOpen}
      className="flex min-h-11 w-full items-center gap-1 rounded-xl bg-accent py-1.5 pr-1.5 pl-3 text-left text-sm text-accent-foreground"
    >
      <span
        data-room={`${name} · ${room}`}
        className="grid min-w-0 flex-1 grid-cols-1 items-center before:invisible before:col-1 before:row-1 before:pb-[1lh] before:content-[attr(data-room)]"
      >
        <span className="col-1 row-1">
          <span className="block">
            <b>{name}</b> · {halfScored && now.length > room.length ? onTheTee : now}
          </span>{" "}
          <span className="flex items-center justify-between gap-2">
            <span className="min-w-0">
              {!playsAlone(play) && <Total play={play} seat={seat} brief={Boolean(badge)} />}
            </span>{" "}
            {badge && (
              <Badge variant="flag" className="min-w-0 shrink-[999]">
                <span className="truncate">{badge}</span>
              </Badge>
            )}
          </span>
        </span>
      </span>
      <ChevronRight aria-hidden className="size-5 shrink-0" />
    </button>
  );
}

/** "Al: 2 up". While everybody stands alike, nobody leads. */
function leaderIn({ standings }: BetResult, { id, name }: Seat, seats: Seat[]): string {
  const theirs = standings[id];
  const leads = theirs && Object.values(standings).some((other) => !sameValue(other, theirs));
  return leads ? `${name}: ${say(theirs, seats)}` : t("Nobody leads");
}

function Total({ play, seat, brief }: { play: Facts; seat: string; brief: boolean }): ReactNode {
  const settlement = play.settlement();
  const { bets, purses, whole } = settlement;
  const balances = purses[0]?.balances ?? {};
  const cash = purses.some(isMoney);
  if (!whole) return t("Update to see the total");
  const dots = balances[seat] ?? 0;
  if (seat !== play.seat && dots === 0) return cash ? t("Nothing won yet") : t("No dots won yet");
  const leaders = play.round.seats.filter(({ id }) => balances[id] === dots).map(({ name }) => name);
  const theirs = bets.filter((result) => seat in result.balances).length;
  const mine = cash ? t("You:") : t("Your dots:");
  const leading = leaders.length > 1 ? t`${someOf(leaders)} lead:` : t`${leaders[0]} leads:`;
  const sums = <Sums sums={sumsOf(settlement, seat)} className="flex-row items-baseline gap-2" />;
  return (
    <>
      {seat === play.seat ? mine : leading}{" "}
      {theirs > 1 && !brief ? rich`${sums} across ${count(theirs, "bet")}` : sums}
    </>
  );
}
