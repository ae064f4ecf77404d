import { list } from "#language/grammar.ts";
import type { Leg } from "../../../golf/bets/game.ts";
import { nassau } from "../../../golf/games/nassau.ts";
import type { Worded } from "../../../golf/message.ts";
import { readNames } from "../../../protocol/round/read.ts";
import { worded } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Facts } from "../../data/sync/play.ts";
import { nameOf } from "../scoring/whereabouts.ts";

export const PUSH = t("Push - No winner");

/** The front, back and overall, when the round's first bet is one Nassau. */
export function mainLegs(play: Facts): Worded<Leg>[] {
  const [main] = play.settlement().bets;
  const legs = main?.game === nassau.id ? main.legs.filter(({ press, between }) => !press && !between) : [];
  return worded(legs, readNames(play.cells));
}

export const winnersOf = (play: Facts, { winners }: Leg): string =>
  list(winners.map((seat) => nameOf(play, seat)));
