import { inWords, signedSums } from "#language/grammar.ts";
import { finishingOrder, isUnstaked } from "../../../golf/bets/champions.ts";
import { ALL_HOLES } from "../../../golf/course/holes.ts";
import { lines } from "../../../golf/message.ts";
import { paymentsOf } from "../../../golf/money/purses.ts";
import { tally } from "../../../golf/scores/gross.ts";
import { gameLines } from "../../../protocol/round/public-result.ts";
import { readNames } from "../../../protocol/round/read.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import type { Panel, Poster } from "../../kit/poster/poster.ts";
import { formatDay } from "../../kit/time.ts";
import { worthShowing } from "../bets/sums.ts";
import { nameOf, titleOf } from "../scoring/whereabouts.ts";
import { headlineOf } from "./champion.tsx";

/** A picture is read at a glance. The link has the rest. */
const MOST = { players: 12, games: 4, lines: 10, payments: 6 };

/** Without a card there is no score, and without a stake no place or balance. */
function standingsOf({ round, settlement }: Play): Panel {
  const settled = settlement();
  const staked = !isUnstaked(round, settled);
  const hasBalances = staked && round.bets.length > 0;
  const rows = finishingOrder(round, settled)
    .slice(0, MOST.players)
    .map(({ seat, place, sums }) => ({
      place: staked ? String(place) : undefined,
      name: seat.name,
      figures: [
        String(tally(round, seat, ALL_HOLES).gross || ""),
        ...(hasBalances ? [signedSums(worthShowing(settled, sums))] : []),
      ],
    }));
  const scored = rows.some(({ figures: [gross] }) => gross);
  return {
    heading: t("Final Standings"),
    columns: [scored ? t("Score") : "", ...(hasBalances ? [t("Balance")] : [])],
    rows,
  };
}

function gamesOf({ cells, round, settlement }: Play): Panel[] {
  const names = readNames(cells);
  return settlement()
    .bets.filter(({ problem }) => !problem)
    .map((bet) =>
      bet.legs.length > MOST.lines ? { ...bet, legs: bet.legs.filter(({ press }) => !press) } : bet,
    )
    .map((bet) => ({
      heading: say(bet.name, names),
      rows: gameLines(bet, round.seats, (text) => say(text, names)).map(({ label, result }) => ({
        name: label,
        figures: [result],
      })),
    }))
    .filter(({ rows }) => rows.length > 0 && rows.length <= MOST.lines)
    .slice(0, MOST.games);
}

function paymentsIn(play: Play): Panel[] {
  const rows = paymentsOf(play.settlement()).map(({ from, to, amount, unit }) => ({
    name: t`${nameOf(play, from)} pays ${nameOf(play, to)}`,
    figures: [inWords(amount, unit)],
  }));
  return rows.length > 0 && rows.length <= MOST.payments ? [{ heading: t("Who pays whom"), rows }] : [];
}

export function resultPoster(play: Play): Poster {
  const { kicker, names, figure } = headlineOf(play);
  return {
    kicker,
    title: names,
    subtitle: figure,
    footer: lines(titleOf(play), play.cells.course?.name, formatDay(play.cells.startedAt ?? Date.now())).join(
      " · ",
    ),
    panels: [standingsOf(play), ...gamesOf(play), ...paymentsIn(play)],
  };
}
