import { choice, number, type OptionValues, table } from "../../bets/options.ts";
import { lines, msg, type RuleText, sentences, type Text } from "../../message.ts";
import { CARRY_RULE } from "../../play/carries.ts";

const forDots = ({ scoring }: Record<string, unknown>): boolean => scoring === "dots";

const pointsWhen = (label: Text, usual: number[]) =>
  table({
    label,
    rows: [msg("wolf.withPartner"), msg("wolf.loneWolf"), msg("wolf.blindWolf")],
    min: 0,
    max: 50,
    usual,
    when: (options) => !forDots(options),
  });

export const options = {
  scoring: choice({
    label: msg("wolf.scoring"),
    choices: { dots: msg("wolf.scoringDots"), points: msg("wolf.scoringPoints") },
    usual: "dots",
  }),
  lone: number({ label: msg("wolf.lone"), min: 1, max: 20, usual: 2, when: forDots }),
  blind: number({ label: msg("wolf.blind"), min: 1, max: 20, usual: 3, when: forDots }),
  wolfPoints: pointsWhen(msg("wolf.wolfPoints"), [2, 4, 6]),
  packPoints: pointsWhen(msg("wolf.packPoints"), [3, 1, 2]),
  tie: choice({
    label: msg("wolf.tie"),
    choices: {
      push: msg("wolf.tiePush"),
      carry: msg("wolf.tieCarry"),
      "wolf-loses": msg("wolf.tieWolfLoses"),
    },
    usual: "push",
  }),
  lastWolf: choice({
    label: msg("wolf.lastWolf"),
    choices: { "last-place": msg("wolf.lastWolfLastPlace"), rotate: msg("wolf.lastWolfRotate") },
    usual: "last-place",
  }),
};

export type Rules = OptionValues<typeof options>;

export function rulesCard(rules: Rules): RuleText[] {
  return lines(
    msg("wolf.turnRule"),
    msg("wolf.aloneRule"),
    msg("wolf.sidesRule"),
    rules.scoring === "dots"
      ? msg("wolf.stakesRule", { lone: rules.lone, blind: rules.blind })
      : msg("wolf.pointsRule", { wolf: rules.wolfPoints, pack: rules.packPoints }),
    {
      push: msg("hole.tiePaysNothing"),
      carry: sentences(msg("wolf.carryRule"), CARRY_RULE),
      "wolf-loses": msg("wolf.tieRule"),
    }[rules.tie],
    rules.lastWolf === "last-place" && msg("wolf.lastRule"),
    msg("wolf.stopRule"),
  );
}
