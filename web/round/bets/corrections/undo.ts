/** Undo is a command like any other, so it has the same rights and gets a receipt of its own. */
import type { Currency } from "../../../../golf/money/units.ts";
import type { Score } from "../../../../golf/round.ts";
import { sameValue } from "../../../../golf/same-value.ts";
import { type Action, apply } from "../../../../protocol/round/apply.ts";
import { valueAt } from "../../../../protocol/round/cells.ts";
import type { RoundStore } from "../../../data/sync/store.ts";
import type { Correction } from "./correction.ts";

function restoring({ before, after }: Correction, cell: string): Action | undefined {
  const [family, id = "", hole, kind = "", key = ""] = cell.split("/");
  const entry = { hole: Number(hole), value: valueAt(before, cell), was: valueAt(after, cell) };
  switch (family) {
    case "score":
      return {
        type: "score.set",
        seat: id,
        ...(entry as { hole: number; value: Score | null; was: Score | null }),
      };
    case "likely":
      return {
        type: "likely.set",
        seat: id,
        ...(entry as { hole: number; value: number | null; was: number | null }),
      };
    case "stats": {
      const [putts, was] = [entry.value, entry.was].map((stats) => Object(stats).putts ?? null);
      return { type: "stats.set", seat: id, hole: entry.hole, putts, was };
    }
    case "call":
      return { type: "call.set", bet: id, kind, key, ...entry };
    case "resolved":
      return entry.was
        ? { type: "dispute.reopen", by: id, entry: cell.split("/").slice(2).join("/") }
        : undefined;
    case "bet": {
      const old = before[`bet/${id}`];
      if (!old) return { type: "bet.remove", bet: id };
      if (after[`bet/${id}`]) return { type: "bet.edit", bet: id, terms: { currency: null, ...old } };
      return { type: "bet.add", bet: { ...old, id }, order: old.order };
    }
    case "seat": {
      const old = before[`seat/${id}`];
      if (!old) return undefined;
      return after[`seat/${id}`]
        ? { type: "seat.edit", seat: id, details: { withdrawn: false, letOff: false, ...old } }
        : { type: "seat.restore", seat: id };
    }
    case "status":
      return undefined;
    case "group": {
      const old = before[`group/${id}`];
      return old && { type: "group.set", group: { ...old, id } };
    }
    case "hole":
      return {
        type: "card.set",
        holes: [{ number: Number(id), par: null, rating: null, ...before[`hole/${id}`] }],
      };
    case "tees":
      return { type: "card.set", tees: before.tees ?? [] };
    case "course":
      return { type: "card.set", course: before.course ?? null };
    default:
      return {
        type: "round.limitLoss",
        limit: entry.value as number | null,
        ...(id && { currency: id as Currency }),
      };
  }
}

/** A course is many cells, and goes back in one command. */
function asOneCard(actions: Action[]): Action[] {
  const parts = actions.filter((action) => action.type === "card.set");
  if (parts.length < 2) return actions;
  const card = { ...Object.assign({}, ...parts), holes: parts.flatMap(({ holes = [] }) => holes) };
  return [card, ...actions.filter(({ type }) => type !== "card.set")];
}

/** The commands that take a correction back. None if it has been overtaken, or is not this user's to undo. */
export function undoing(correction: Correction, { state: { cells }, actor }: RoundStore): Action[] {
  const { keys, after } = correction;
  if (!keys.every((key) => sameValue(valueAt(cells, key), valueAt(after, key)))) return [];
  const actions = asOneCard(keys.flatMap((key) => restoring(correction, key) ?? []));
  const wanted = (action: Action): string => (action.type === "dispute.reopen" ? "held" : "applied");
  return actions.every((action) => apply(cells, action, actor).verdict === wanted(action)) ? actions : [];
}
