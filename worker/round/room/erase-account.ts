/** An account is deleted. Its seat stays, so that nobody else's result changes, but nothing says whose it was. */

import type { SeatId } from "../../../golf/round.ts";
import { handingOver } from "../../../protocol/commands/cash.ts";
import { type Cells, type Changes, cellsOf } from "../../../protocol/round/cells.ts";
import type { LogEntry } from "../../../protocol/round/frames.ts";
import { type Person, readPeople, seatHeldBy } from "../../../protocol/round/read.ts";
import { FORMER_PLAYER } from "../../money/journal/people.ts";
import { nameReplacer, retyped, reworded } from "./erase-name.ts";

interface Vacating {
  changes: Changes;
  /** Takes the account out of a line of the log, or out of a refusal. */
  redact(changes: Changes): Changes;
  redactText(text: string): string;
}

/** The log's halves, read like cells. They hold nulls too. */
const pagesOf = (log: LogEntry[]): Changes[] => log.flatMap(({ before, changes }) => [before, changes]);

/** The seat that the account holds, and those that it left or was taken out of. */
function seatsOf(cells: Cells, log: LogEntry[], user: string): Set<SeatId> {
  const left = log.flatMap(({ before, changes }) =>
    cellsOf(before as Cells, "account")
      .filter(([seat, account]) => account?.user === user && changes[`seat/${seat}`] === null)
      .map(([seat]) => seat),
  );
  const held = seatHeldBy(cells, user);
  return new Set([...(held ? [held] : []), ...left.filter((seat) => !cells[`account/${seat}`])]);
}

/** A host sees and corrects every card. So one player in a field is given that only where the outing has yet to be ended. */
function heirAmong(cells: Cells, others: Person[]): Person | undefined {
  const joined = others.filter(({ account }) => account?.consent === "accepted");
  const isOver = cells.outing && cells.status === "completed";
  return joined.find(({ id }) => cells[`cohost/${id}`]) ?? (isOver ? undefined : joined[0]);
}

export function accountErased(cells: Cells, log: LogEntry[], user: string): Vacating {
  const seats = seatsOf(cells, log, user);
  const people = readPeople(cells);
  const others = people.filter((person) => !seats.has(person.id));
  let name = FORMER_PLAYER;
  for (let n = 2; others.some((other) => other.name === name); n++) name = `${FORMER_PLAYER} ${n}`;

  const everCalled = [cells, ...pagesOf(log)].flatMap((page) =>
    [...seats].flatMap((seat) => page[`seat/${seat}`]?.name ?? []),
  );
  const redactText = nameReplacer(
    new Map([
      ...everCalled.map((old) => [old, name] as const),
      ...others.map((other) => [other.name, other.name] as const),
    ]),
  );

  function redact(page: Changes): Changes {
    const edited = { ...page };
    const present = Object.fromEntries(Object.entries(page).filter(([, value]) => value !== null)) as Cells;
    for (const [seat, details] of cellsOf(present, "seat")) {
      if (seats.has(seat)) edited[`seat/${seat}`] = { ...details, name };
    }
    for (const [seat, account] of cellsOf(present, "account")) {
      if (account.user === user) edited[`account/${seat}`] = null;
    }
    for (const [seat, removed] of cellsOf(present, "removed")) {
      if (removed.account?.user !== user) continue;
      edited[`removed/${seat}`] = { ...removed, seat: { ...removed.seat, name }, account: null };
    }
    for (const [id, claim] of cellsOf(present, "claim")) {
      if (claim.user === user) edited[`claim/${id}`] = null;
      else if (claim.from === user) edited[`claim/${id}`] = { ...claim, from: null };
    }
    for (const family of ["bet", "dealt"] as const) {
      for (const [id, bet] of cellsOf(present, family)) {
        edited[`${family}/${id}`] = { ...retyped(bet, redactText), sides: reworded(bet.sides, redactText) };
      }
    }
    for (const [group, result] of cellsOf(present, "reopened")) {
      edited[`reopened/${group}`] = retyped(result, redactText);
    }
    if (present.result) {
      // A result in codes names players by their seats, but one that 0.1.0 stored has names in its sentences.
      edited.result = ("purses" in present.result ? retyped : reworded)(present.result, redactText);
    }
    return edited;
  }

  const heir = seats.has(cells.host ?? "") && heirAmong(cells, others);
  return { changes: { ...redact(cells), ...(heir && handingOver(cells, heir.id)) }, redact, redactText };
}
