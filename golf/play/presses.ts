/** A press is a new bet, from the hole that it is made on to the end of the bet that it presses. */

import * as z from "zod/mini";
import type { MadeCall } from "../bets/bet-card.ts";
import type { Flag, Offer } from "../bets/game.ts";
import { wholeNumber } from "../bets/options.ts";
import { msg, type Text } from "../message.ts";
import { MAX_ANY_STAKE, maxStakeIn } from "../money/units.ts";
import type { Side } from "../round.ts";
import { flag } from "./calls.ts";
import { callerIn, type Duel, marginFor, parties, partiesFor, rivalOf } from "./duels.ts";
import { type Terms, titleOf } from "./legs.ts";
import { bothOn, type Margins } from "./match.ts";
import type { PressRules } from "./press-rules.ts";
import { seatsIn } from "./sides.ts";

export const press = z.strictObject({
  ...parties,
  /** The leg that is pressed. */
  leg: z.enum(["front", "back", "all"]),
  declined: z.boolean(),
  stake: z.optional(wholeNumber({ min: 0, max: MAX_ANY_STAKE })),
});

type Press = MadeCall<z.infer<typeof press>>;

export type LegId = Press["value"]["leg"];

const DOWN_NEEDED = { any: -Infinity, down: 1, "two-down": 2 };

/** How the newest bet of a leg stood on a tee. */
interface OnTheTee {
  lead: number;
  /** A press starts here without being called. */
  automatic: boolean;
  /** The leg has had all the presses that it is allowed. */
  spent: boolean;
  /** What a press is for, unless it is given a stake of its own. */
  stake: number;
}

/** One leg of a duel, which presses are made on. */
interface Pressed {
  duel: Duel;
  id: LegId;
  base: Terms;
  rules: PressRules;
}

const mayPress = ({ duel, rules }: Pressed, side: Side, tee: OnTheTee): boolean =>
  !tee.spent && -marginFor(duel, side, tee.lead) >= DOWN_NEEDED[rules.pressWhen];

/** A press that the house rules did not allow on its tee. */
function flagsOn(leg: Pressed, tee: OnTheTee, call: Press): Flag[] {
  const caller = callerIn(leg.duel, call.value);
  if (!caller || call.value.declined || tee.automatic || mayPress(leg, caller, tee)) return [];
  const pressed = { who: caller.name, hole: call.hole };
  const lead = marginFor(leg.duel, caller, tee.lead);
  return [
    flag(call, tee.spent ? msg("press.pastLimit", pressed) : msg("press.notDown", { ...pressed, lead })),
  ];
}

function beginning(
  { duel }: Pressed,
  hole: number,
  { lead, automatic }: OnTheTee,
  call: Press | undefined,
): Text {
  const side = (call && !automatic && callerIn(duel, call.value)) || duel.sides[lead > 0 ? 1 : 0];
  return msg("why.pressBegan", { hole, side: side.name, lead: marginFor(duel, side, lead), automatic });
}

function offersOn(leg: Pressed, hole: number, tee: OnTheTee, made: Press | undefined): Offer[] {
  const { duel, id, base } = leg;
  const callers = duel.sides.filter(
    (side) =>
      (made && callerIn(duel, made.value) === side) ||
      (tee.automatic ? marginFor(duel, side, tee.lead) < 0 : mayPress(leg, side, tee)),
  );
  if (callers.length === 0) return [];
  const title = titleOf({ ...duel, name: base.name });
  const behind = duel.sides[tee.lead > 0 ? 1 : 0];
  const notice =
    tee.automatic &&
    !made?.value.declined &&
    msg("press.notice", { leg: title, who: behind.name, down: Math.abs(tee.lead) });
  const choices = callers.flatMap((side) => {
    const value = (declined: boolean) => ({ ...partiesFor(duel, side), leg: id, declined });
    const called = { label: msg("press.by", { who: side.name }), value: value(false), side: side.seats };
    const declined = {
      label: msg("press.declinedBy", { who: rivalOf(duel, side).name }),
      value: value(true),
      side: rivalOf(duel, side).seats,
    };
    return made || tee.automatic ? [called, declined] : [called];
  });
  return [
    {
      hole,
      kind: "press",
      key: made?.key ?? `${id}:${duel.key}`,
      prompt: tee.automatic ? msg("press.automatic", { leg: title }) : title,
      ...(notice && { notice }),
      ...(duel.between && { gist: base.name }),
      by: seatsIn(callers),
      choices,
      ...(!made?.value.declined && { stake: { usual: tee.stake, max: maxStakeIn(duel.card.unit) } }),
      rare: !made && (tee.automatic || tee.lead === 0 || duel.between !== undefined),
    },
  ];
}

export interface Presses {
  presses: Terms[];
  flags: Flag[];
  offers(hole: number): Offer[];
}

/** Follows one leg in order of play, starting its presses. At most one starts on a hole. */
export function pressesOf(duel: Duel, margins: Margins, id: LegId, base: Terms, rules: PressRules): Presses {
  const presses: Terms[] = [];
  const flags: Flag[] = [];
  if (rules.presses === "none") return { presses, flags, offers: () => [] };
  const leg = { duel, id, base, rules };
  const calls = duel.card
    .calls("press", press)
    .filter(({ value }) => value.leg === id && callerIn(duel, value));
  const callOn = (hole: number) => calls.find((call) => call.hole === hole);
  const tees = new Map<number, OnTheTee>();

  let lead = 0;
  let justFell = false;
  for (const [place, hole] of base.holes.entries()) {
    if (!bothOn(duel, hole)) continue;
    const spent = rules.maxPresses > 0 && presses.length >= rules.maxPresses;
    const doubled = rules.pressDoubles ? 2 * (presses.at(-1) ?? base).stake : base.stake;
    const usual = Math.min(doubled, maxStakeIn(duel.card.unit));
    const tee = { lead, spent, stake: usual, automatic: rules.presses === "auto" && justFell && !spent };
    tees.set(hole, tee);
    const call = callOn(hole);
    if (call) flags.push(...flagsOn(leg, tee, call));
    if (call ? !call.value.declined : tee.automatic) {
      const name = msg("press.from", { leg: base.name, hole });
      const stake = Math.min(call?.value.stake ?? usual, maxStakeIn(duel.card.unit));
      presses.push({
        name,
        holes: base.holes.slice(place),
        stake,
        press: true,
        began: beginning(leg, hole, tee, call),
      });
      lead = 0;
    }
    const before = Math.abs(lead);
    lead += margins.get(hole) ?? 0;
    justFell = before < rules.autoAt && Math.abs(lead) >= rules.autoAt;
  }

  return {
    presses,
    flags,
    offers(hole) {
      const tee = tees.get(hole);
      return tee ? offersOn(leg, hole, tee, callOn(hole)) : [];
    },
  };
}
