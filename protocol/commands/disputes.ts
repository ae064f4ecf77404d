/** Settling what two phones disagreed about, and taking that back. */
import * as z from "zod/mini";
import { msg } from "../../golf/message.ts";
import { sameValue } from "../../golf/same-value.ts";
import { shortId } from "../ids.ts";
import { type Cells, type Changes, cell, type EntryKey, valueAt, withChanges } from "../round/cells.ts";
import { agreeing, requireRight } from "./entries.ts";
import { type Actor, handler, refuse } from "./handler.ts";
import { ending, standsInForHost } from "./status.ts";

const whose = { by: shortId, entry: z.string().check(z.maxLength(100)) };

function requireSay(cells: Cells, actor: Actor, entry: EntryKey): void {
  requireRight(cells, actor, entry);
  if (cells.status === "completed" && !standsInForHost(cells, actor)) {
    refuse(msg("refusal.hostOnly", { action: msg("action.correct") }), "forbidden");
  }
}

/** A finished round is settled again on its corrected card. */
export const correcting = (cells: Cells, changes: Changes): Changes =>
  cells.status === "completed" ? { ...changes, ...ending(withChanges(cells, changes)) } : changes;

export const disputeCommands = {
  "dispute.settle": handler(
    // `value` is the entry as the sender saw it, which may since have been settled or replaced.
    { ...whose, accept: z.boolean(), value: z.optional(z.unknown()) },
    (cells, { by, accept, ...command }, actor) => {
      const entry = command.entry as EntryKey;
      const place = `${by}/${entry}`;
      const dispute = cells[`dispute/${place}`];
      const { value } =
        command.value === undefined ? (dispute ?? cells[`resolved/${place}`] ?? command) : command;
      const was = valueAt(cells, entry);
      if (!dispute || !sameValue(dispute.value, value)) {
        const wentTheirWay = value === undefined || sameValue(was, value) === accept;
        return wentTheirWay ? {} : refuse(msg("refusal.settledOtherwise"));
      }
      if (accept || by !== actor.seat) requireSay(cells, actor, entry);
      const record = {
        ...cell(`dispute/${place}`, null),
        ...cell(`resolved/${place}`, { value, was, accepted: accept }),
      };
      return accept ? correcting(cells, { ...agreeing(cells, entry, value), ...record }) : record;
    },
  ),

  "dispute.reopen": handler(whose, (cells, { by, ...command }, actor) => {
    const entry = command.entry as EntryKey;
    const place = `${by}/${entry}`;
    const resolved = cells[`resolved/${place}`];
    if (!resolved) return {};
    const { value, was, accepted } = resolved;
    if (accepted || by !== actor.seat) requireSay(cells, actor, entry);
    if (cells[`dispute/${place}`] || !sameValue(valueAt(cells, entry), accepted ? value : was)) {
      refuse(msg("refusal.changedSince"));
    }
    const raised = { ...cell(`dispute/${place}`, { value }), ...cell(`resolved/${place}`, null) };
    return accepted ? correcting(cells, { ...agreeing(cells, entry, was), ...raised }) : raised;
  }),
};
