import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { count, inWords } from "#language/grammar.ts";
import { finishingOrder } from "../../../golf/bets/champions.ts";
import { lines } from "../../../golf/message.ts";
import { isMoney } from "../../../golf/money/purses.ts";
import { unitOf } from "../../../golf/money/units.ts";
import { PICKED_UP, type Seat, type SeatId } from "../../../golf/round.ts";
import { tally } from "../../../golf/scores/gross.ts";
import { holesOfGroup, scoreOf } from "../../../golf/scores/progress.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Sums } from "../../kit/amount.tsx";
import { Avatar } from "../../kit/avatar.tsx";
import { Badge } from "../../kit/badge.tsx";
import { ShowAll } from "../../kit/show-all.tsx";
import { worthShowing } from "../bets/sums.ts";
import { WhySheet } from "../bets/why.tsx";
import { useFaces } from "../players/player-list.tsx";
import { Chapter } from "./chapter.tsx";
import { mainLegs, PUSH, winnersOf } from "./legs.ts";

export function NassauCards({ play }: { play: Play }): ReactNode {
  return (
    <div className="flex flex-wrap divide-x border-t empty:hidden">
      {mainLegs(play).map((leg) => (
        <section
          key={leg.name}
          aria-label={leg.name}
          className="flex min-w-0 flex-[1_1_5.5rem] flex-col items-center gap-0.5 px-1.5 py-2 text-center text-sm leading-tight"
        >
          <h2 className="text-xs font-semibold text-muted-foreground">{leg.name}</h2>
          {leg.state === "won" ? (
            <>
              <b className="max-w-full">{winnersOf(play, leg)}</b> <span className="flex-1">{leg.score}</span>
              <Badge variant="flag">+{inWords(leg.stake, unitOf(play.settlement().bets[0]))}</Badge>
            </>
          ) : (
            <p className="my-auto">{leg.state === "push" ? PUSH : leg.score}</p>
          )}
        </section>
      ))}
    </div>
  );
}

function shot({ round }: Play, seat: Seat): string {
  const holes = holesOfGroup(round, seat.group);
  const { gross, played } = tally(round, seat, holes);
  const pickUps = holes.filter((hole) => scoreOf(round, seat.id, hole) === PICKED_UP).length;
  if (played === 0) return "";
  if (played < holes.length) return t`${gross} for ${count(played, "hole")}`;
  return pickUps > 0 ? t`Shot ${gross}, with ${count(pickUps, "pick-up")}` : t`Shot ${gross}`;
}

/** A Saturday's field is shown whole. */
const MOST_SHOWN = 24;

export function FinalStandings({ play }: { play: Play }): ReactNode {
  const [asked, setAsked] = useState<SeatId>();
  const faceOf = useFaces(play);
  const [all, setAll] = useState(false);
  const settlement = play.settlement();
  const finishers = finishingOrder(play.round, settlement);
  const shown = finishers.filter(({ seat }, at) => all || at < MOST_SHOWN || seat.id === play.seat);
  return (
    <Chapter title={t("Final Standings")}>
      <ol className="-my-1 divide-y">
        {shown.map(({ seat, place, earned, sums }) => (
          <li key={seat.id}>
            <button
              type="button"
              aria-haspopup="dialog"
              onClick={() => setAsked(seat.id)}
              className="flex min-h-14 w-full items-center gap-2.5 py-1 text-left"
            >
              <span className="min-w-4 font-bold text-muted-foreground">{place}</span>
              <Avatar name={seat.name} url={faceOf(seat.id)} className="max-[22rem]:hidden" />
              <span className="min-w-0 flex-1">
                <bdi className="block leading-tight font-semibold">{seat.name}</bdi>
                <span className="block text-sm text-muted-foreground">
                  {lines(
                    shot(play, seat),
                    settlement.bets.length > 0 &&
                      !settlement.purses.some(isMoney) &&
                      t`${count(earned, "dot")} earned`,
                  ).join(" · ")}
                </span>
              </span>
              <Sums sums={worthShowing(settlement, sums)} className="text-xl" />
              <ChevronRight aria-hidden className="-mr-1 size-5 shrink-0 text-muted-foreground" />
            </button>
          </li>
        ))}
      </ol>
      {finishers.length > MOST_SHOWN && <ShowAll total={finishers.length} all={all} onChange={setAll} />}
      {asked && <WhySheet play={play} seat={asked} onClose={() => setAsked(undefined)} />}
    </Chapter>
  );
}
