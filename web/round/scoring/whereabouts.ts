import { list } from "#language/grammar.ts";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { pathOf, roundPath } from "../../kit/paths.ts";
import { gameName } from "../bets/names.ts";

export const placeOf = ({ id, status, cells, isHost }: Play): string =>
  cells.outing && isHost && status === "waiting"
    ? roundPath("/outing", id)
    : pathOf({ id, status, shared: cells.shared ?? false, hosting: isHost });

/** "Nassau", "Nassau and Skins", "Nassau and 3 more", or an outing's name. */
export function titleOf({ round, cells }: Pick<Play, "round" | "cells">): string {
  if (cells.outing) return cells.outing.name;
  const [first = t("Round"), ...others] = new Set(round.bets.map(gameName));
  return list([first, ...(others.length > 1 ? [t`${others.length} more`] : others)]);
}

export const nameOf = ({ cells }: Pick<Play, "cells">, seat: string): string =>
  cells[`seat/${seat}`]?.name ?? cells[`removed/${seat}`]?.seat.name ?? t("Somebody");
