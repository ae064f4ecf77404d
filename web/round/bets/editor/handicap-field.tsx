import type { ReactNode } from "react";
import { count, list } from "#language/grammar.ts";
import { betCard } from "../../../../golf/bets/bet-card.ts";
import { handicapTerms, isOffHandicaps, usualNet } from "../../../../golf/bets/bets.ts";
import { handicapWorking } from "../../../../golf/handicaps/playing-handicap.ts";
import type { HandicapRule } from "../../../../golf/round.ts";
import { worded } from "../../../../words/say.ts";
import { t } from "../../../../words/translate.ts";
import { Button } from "../../../kit/button.tsx";
import { Fold } from "../../../kit/fold.tsx";
import { StepperRow } from "../../../kit/stepper-row.tsx";
import { Switch } from "../../../kit/switch.tsx";
import type { Editing } from "./editing.ts";
import { ChoiceField } from "./option-field.tsx";

export const BASES: Record<HandicapRule["basis"], string> = {
  gross: t("No strokes"),
  "off-low": t("Off the low player"),
  full: t("Full handicaps"),
  agreed: t("Agreed strokes"),
};

const MOST_AGREED = 72;

export function HandicapField(editing: Editing): ReactNode {
  const { round, game, bet, onChange } = editing;
  const rule = bet.handicap;
  const usual = usualNet(game, bet).allowance;
  const change = (part: Partial<HandicapRule>): void => onChange({ handicap: { ...rule, ...part } });
  return (
    <>
      <ChoiceField
        label={t("Strokes")}
        choices={BASES}
        value={rule.basis}
        onChange={(basis) => change({ basis, undecided: false })}
      />
      {rule.basis === "agreed" &&
        round.seats
          .filter(({ id }) => bet.seats.includes(id))
          .map(({ id, name }) => (
            <StepperRow
              key={id}
              label={t`${name} gets`}
              min={0}
              max={MOST_AGREED}
              value={rule.agreed[id] ?? 0}
              onChange={(strokes) => change({ agreed: { ...rule.agreed, [id]: strokes } })}
            />
          ))}
      {isOffHandicaps(bet) && (
        <>
          <StepperRow
            label={t("Allowance, %")}
            hint={
              rule.allowance === null
                ? t("The usual share. Without a rated tee, handicaps count as typed.")
                : t`Usually ${usual}% for this bet`
            }
            min={1}
            max={100}
            value={rule.allowance ?? usual}
            onChange={(allowance) => change({ allowance })}
          />
          {rule.allowance !== null && (
            <Button variant="outline" size="small" onClick={() => change({ allowance: null })}>
              {t("Use the usual allowance")}
            </Button>
          )}
          <Switch
            label={t("Adjust for the tee")}
            hint={t("Turns an index into a playing handicap, where the tee has a rating and slope.")}
            checked={rule.convert}
            onChange={(convert) => change({ convert })}
          />
          <Switch
            label={t("At most one stroke a hole")}
            checked={rule.oneStrokeAHole}
            onChange={(oneStrokeAHole) => change({ oneStrokeAHole })}
          />
        </>
      )}
      {rule.basis !== "gross" && (
        <Fold title={t("Show the working")} className="text-sm">
          <Working {...editing} />
        </Fold>
      )}
    </>
  );
}

/** From each player's handicap to the holes on which they get a stroke. */
export function Working({ round, game, bet }: Omit<Editing, "onChange">): ReactNode {
  const card = betCard(round, bet);
  const shares = game.runs ? undefined : game.oneBall;
  return (
    <dl className="flex flex-col gap-2 text-sm">
      {card.seats.map((seat) => {
        const partners = card.sides.find((side) => side.seats.includes(seat.id))?.seats.length ?? 1;
        const lines = [
          ...(bet.handicap.basis === "agreed"
            ? []
            : worded(handicapWorking(round, seat, handicapTerms(bet)), [])),
          ...(shares && partners > 1 && bet.handicap.basis !== "agreed"
            ? [
                t`The team takes ${list(shares(partners).map((share) => `${share}%`))}, lowest handicap first.`,
              ]
            : []),
          strokeHoles(card.holes.map((hole) => [hole, card.strokes(seat.id, hole)])),
        ];
        return (
          <div key={seat.id}>
            <dt className="font-semibold">{seat.name}</dt>
            <dd className="text-muted-foreground">{lines.join(" ")}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function strokeHoles(dealt: [hole: number, strokes: number][]): string {
  const amounts = [...new Set(dealt.map(([, strokes]) => strokes))].filter(Boolean).sort((a, b) => b - a);
  const sentences = amounts.map((amount) => {
    const holes = dealt.filter(([, strokes]) => strokes === amount).map(([hole]) => String(hole));
    const strokes = Math.abs(amount) === 1 ? t("a stroke") : count(Math.abs(amount), "stroke");
    if (holes.length === dealt.length)
      return amount > 0 ? t`Gets ${strokes} on every hole.` : t`Gives back ${strokes} on every hole.`;
    return amount > 0 ? t`Gets ${strokes} on ${list(holes)}.` : t`Gives back ${strokes} on ${list(holes)}.`;
  });
  return sentences.join(" ") || t("Gets no strokes.");
}
