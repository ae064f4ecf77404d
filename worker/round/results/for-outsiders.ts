import { list } from "#language/grammar.ts";
import { findGame } from "../../../golf/games/catalogue.ts";
import type { Text } from "../../../golf/message.ts";
import type { Seat } from "../../../golf/round.ts";
import type { Cells } from "../../../protocol/round/cells.ts";
import { gameLines, type PublicResult, playerCards } from "../../../protocol/round/public-result.ts";
import { readNames, readRound } from "../../../protocol/round/read.ts";
import { readResult } from "../../../protocol/round/result.ts";
import { say } from "../../../words/say.ts";
import { t } from "../../../words/translate.ts";

/**
 * A finished card without its money. `only` is for the feed, whose reader was given no link: they get just those
 * seats, by those names, and none of the names that the group typed for its outing, games and teams.
 */
export function forOutsiders(cells: Cells, only?: Pick<Seat, "id" | "name">[]): Omit<PublicResult, "mine"> {
  const shownAs = ({ id, name }: Pick<Seat, "id" | "name">): string | undefined =>
    only ? only.find((seat) => seat.id === id)?.name : name;
  const round = readRound(cells);
  const seats = round.seats.flatMap((seat) => {
    const name = shownAs(seat);
    return name === undefined ? [] : { ...seat, name };
  });
  const names = readNames(cells).map((each) => ({ ...each, name: shownAs(each) ?? t("another player") }));
  const word = (text: Text): string => say(text, names);
  const games = (readResult(cells)?.bets ?? [])
    .filter(({ problem }) => !problem)
    .map(({ bet, game, name, legs, ...result }) => ({
      bet,
      name: word(only ? (findGame(game)?.name ?? t("House game")) : name),
      lines: gameLines({ ...result, legs: only ? [] : legs }, seats, word),
    }))
    .filter(({ lines }) => lines.length > 0);
  const played = list([...new Set(games.map(({ name }) => name))]) || t("A round");
  return {
    title: (!only && cells.outing?.name) || played,
    course: cells.course?.name ?? null,
    playedAt: cells.startedAt ?? null,
    cards: playerCards(round, seats),
    games,
  };
}
