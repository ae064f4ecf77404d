/** The one way to change a round. The phone and the room both run it. */

import type * as z from "zod/mini";
import { msg, type Text } from "../../golf/message.ts";
import { sameValue } from "../../golf/same-value.ts";
import { t } from "../../words/translate.ts";
import { betCommands, keepingUp } from "../commands/bets.ts";
import { cardCommands } from "../commands/card.ts";
import { cashCommands } from "../commands/cash.ts";
import { claimCommands, endingHopelessClaims } from "../commands/claims.ts";
import { disputeCommands } from "../commands/disputes.ts";
import { entryCommands } from "../commands/entries.ts";
import { fieldCommands } from "../commands/field.ts";
import { groupCommands } from "../commands/groups.ts";
import { type Actor, type Handler, Refusal } from "../commands/handler.ts";
import { seatCommands } from "../commands/seats.ts";
import { statusCommands } from "../commands/status.ts";
import { type Parsed, parse } from "../parse.ts";
import { type Cells, type Changes, familyOf, valueAt } from "./cells.ts";
import { keepingBooked } from "./outing.ts";

const HANDLERS = {
  ...statusCommands,
  ...cardCommands,
  ...seatCommands,
  ...claimCommands,
  ...betCommands,
  ...cashCommands,
  ...entryCommands,
  ...disputeCommands,
  ...groupCommands,
  ...fieldCommands,
};

export type CommandType = keyof typeof HANDLERS;
export const COMMAND_TYPES = Object.keys(HANDLERS) as CommandType[];

type Fields<Schema> = Schema extends { shape: Record<string, never> } ? unknown : z.infer<Schema>;

/** What somebody wants done. With an id made on the phone, it is a command. */
export type Action = {
  [Type in CommandType]: { type: Type } & Fields<(typeof HANDLERS)[Type]["schema"]>;
}[CommandType];
export type Command = Action & { id: string };

export type Verdict = { verdict: "applied" | "held" } | { verdict: "refused"; reason: Text };
export type Decision = Verdict & { changes: Changes };

export const refused = (reason: Text): Verdict => ({ verdict: "refused", reason });

export function parseAction(data: { type: string }): Parsed<Action> {
  if (!Object.hasOwn(HANDLERS, data.type)) return { problem: t("There is no such command") };
  const parsed = parse<object>(HANDLERS[data.type as CommandType].schema, data);
  return parsed.problem === undefined ? { value: { ...parsed.value, type: data.type } as Action } : parsed;
}

export const withoutNoOps = (cells: Cells, changes: Changes): Changes =>
  Object.fromEntries(
    Object.entries(changes).filter(([key, value]) => !sameValue(valueAt(cells, key), value)),
  ) as Changes;

/** What any change brings with it, whether a phone or the room made it. */
export const withWhatFollows = (cells: Cells, changes: Changes): Changes =>
  endingHopelessClaims(cells, keepingBooked(cells, keepingUp(cells, changes)));

export function apply(cells: Cells, action: Action, actor: Actor): Decision {
  if (!cells[`seat/${actor.seat}`]) return { ...refused(msg("refusal.notInRound")), changes: {} };
  try {
    const changes = withWhatFollows(cells, (HANDLERS[action.type] as Handler).change(cells, action, actor));
    const held = Object.entries(changes).some(
      ([key, value]) => familyOf(key) === "dispute" && value !== null,
    );
    return { verdict: held ? "held" : "applied", changes: withoutNoOps(cells, changes) };
  } catch (error) {
    if (error instanceof Refusal) return { ...refused(error.reason), changes: {} };
    throw error;
  }
}
