/** The parts of a leaderboard, sized in ems so that the same ones serve a phone and a television. */

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { count, list, toPar } from "#language/grammar.ts";
import type { BoardBet, PlacedPlayer } from "../../../golf/field/board.ts";
import type { Worded } from "../../../golf/message.ts";
import type { SeatId } from "../../../golf/round.ts";
import { groupNumber } from "../../../protocol/round/outing.ts";
import { t } from "../../../words/translate.ts";
import type { Board } from "./use-board.ts";

const MINE = "bg-accent text-accent-foreground";

/** Gives way to the names when the text is very large. */
const SPARE = "@max-[14rem]:hidden";

interface ScoreProps {
  players: PlacedPlayer[];
  score: "toPar" | "net";
  mine?: SeatId;
  /** A television has no room for a second line. */
  oneLine?: boolean;
  /** How many rows come before some are skipped. */
  gapAfter?: number;
}

const isLeading = ({ place }: PlacedPlayer): boolean => place === 1;

const placeOf = ({ place, tied, withdrawn }: PlacedPlayer): ReactNode =>
  withdrawn ? t("WD") : tied ? t`T${place}` : place;

export function ScoreTable({ players, score, mine, oneLine, gapAfter }: ScoreProps): ReactNode {
  return (
    <table className="w-full text-right text-[min(1em,7.5vw)] whitespace-nowrap tabular-nums [&_:is(td,th)]:px-[0.35em]">
      <thead className="text-[0.75em] text-muted-foreground">
        <tr>
          <th>
            <span className="sr-only">{t("Place")}</span>
          </th>
          <th className="text-left">{t("Player")}</th>
          <th className={SPARE}>{t("Thru")}</th>
          <th className={SPARE}>{t("Gross")}</th>
          <th>{score === "net" ? t("Net") : t("To par")}</th>
        </tr>
      </thead>
      <tbody className="divide-y">
        {players.map((player, at) => (
          <tr
            key={player.seat}
            className={clsx(
              player.seat === mine && MINE,
              at + 1 === gapAfter && "border-b-4 border-double border-input",
            )}
          >
            <td className="text-center">
              <span
                className={clsx(
                  "block min-w-[1.6em] rounded-[0.4em]",
                  isLeading(player) ? "bg-flag font-bold text-ink" : "text-muted-foreground",
                )}
              >
                {placeOf(player)}
              </span>
            </td>
            <th
              scope="row"
              className={clsx(
                "w-full max-w-0 truncate py-[0.3em] text-left font-semibold",
                !oneLine && "leading-tight wrap-normal whitespace-normal",
              )}
            >
              <bdi>{player.name}</bdi>
            </th>
            <td className={SPARE}>
              {player.thru === 0 ? "–" : player.left === 0 && !player.withdrawn ? t("F") : player.thru}
            </td>
            <td className={SPARE}>{player.gross || "–"}</td>
            <td className={clsx("font-bold", player[score] < 0 && "text-destructive")}>
              {player.thru > 0 ? toPar(player[score]) : "–"}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const namesOn = ({ players }: Board, seats: SeatId[]): string[] =>
  players.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name);

const MOST_NAMED = 6;

/** By name when few are out, and otherwise by group. */
export function waitingText({ players }: Board, seats: SeatId[]): string {
  const out = players.filter(({ seat }) => seats.includes(seat));
  if (out.length <= MOST_NAMED) return list(out.map(({ name, left }) => `${name} (${count(left, "hole")})`));
  const groups = [...new Set(out.map(({ group }) => group))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  const cards = count(out.length, "card");
  if (groups.length > MOST_NAMED) return t`${cards}, in ${count(groups.length, "group")}`;
  const numbers = list(groups.map((group) => String(groupNumber(group))));
  return groups.length > 1 ? t`${cards}, in Groups ${numbers}` : t`${cards}, in Group ${numbers}`;
}

interface BetProps {
  board: Board;
  bet: Worded<BoardBet>;
  /** How many rows to show. Mine is shown wherever it is. */
  most: number;
  mine?: SeatId;
}

export function BetStandings({ board, bet, most, mine = "" }: BetProps): ReactNode {
  if (bet.problem) return <p className="text-muted-foreground">{bet.problem}</p>;
  return (
    <>
      {bet.rows.length === 0 && <p>{t("Nothing won yet.")}</p>}
      <ol className="divide-y empty:hidden">
        {bet.rows
          .filter(({ seats }, at) => at < most || seats.includes(mine))
          .map(({ name, seats, standing }) => (
            <li
              key={seats.join()}
              className={clsx(
                "flex flex-wrap items-baseline gap-x-[0.75em] px-[0.35em] py-[0.3em]",
                seats.includes(mine) && MINE,
              )}
            >
              <span className="min-w-0 flex-[1_1_6em]">
                <bdi className="block truncate font-semibold">{name}</bdi>
                {seats.length > 1 && (
                  <span className="line-clamp-2 text-[0.8em] text-muted-foreground">
                    {list(namesOn(board, seats))}
                  </span>
                )}
              </span>{" "}
              <span className="ml-auto text-right text-[0.9em]">{standing}</span>
            </li>
          ))}
      </ol>
      {bet.holes.length > 0 && (
        <p className="text-[0.85em]">
          {bet.holes.map(({ hole, seats }) => t`Hole ${hole}: ${list(namesOn(board, seats))}`).join(" · ")}
        </p>
      )}
      {board.status === "active" && (
        <p className="text-[0.85em] text-muted-foreground">
          {bet.waitingFor.length > 0
            ? t`Waiting for ${waitingText(board, bet.waitingFor)}.`
            : t("Every card is in.")}
        </p>
      )}
    </>
  );
}
