import type { ReactNode } from "react";
import { holeReached } from "../../../../golf/bets/how-far.ts";
import { BACK_NINE, FRONT_NINE } from "../../../../golf/course/holes.ts";
import { holesOfGroup } from "../../../../golf/scores/progress.ts";
import { t } from "../../../../words/translate.ts";
import { Chip } from "../../../kit/chip.tsx";
import { holeChoices, Picker } from "../../../kit/picker.tsx";
import type { Editing } from "./editing.ts";

/** A stretch of holes, in order of play. */
export function HolesField({ round, bet, onChange }: Editing): ReactNode {
  const group = round.seats.find(({ id }) => bet.seats.includes(id))?.group ?? "";
  const order = holesOfGroup(round, group);
  const within = (holes: number[] | null): number[] => order.filter((hole) => holes?.includes(hole) ?? true);
  const chosen = within(bet.holes);
  const choose = (holes: number[]): void => onChange({ holes: holes.length < order.length ? holes : null });
  const [from, to] = [order.indexOf(chosen[0] ?? 0), order.indexOf(chosen.at(-1) ?? 0)];
  const now = order.indexOf(holeReached(round, group));
  const shortcuts = Object.entries({
    [t`All ${order.length}`]: order,
    ...(order.length === 18 && { [t("Front 9")]: within(FRONT_NINE), [t("Back 9")]: within(BACK_NINE) }),
    ...(now > 0 && {
      [t("From here on")]: order.slice(now),
      [t("This hole only")]: order.slice(now, now + 1),
    }),
  });
  const edge = (label: string, place: number, span: (place: number) => [number, number]): ReactNode => (
    <Picker
      label={label}
      className="flex-1"
      value={order[place]}
      choices={holeChoices(order)}
      onChange={(hole) => {
        const [first, last] = span(order.indexOf(hole));
        choose(order.slice(Math.max(0, first), last + 1));
      }}
    />
  );
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {shortcuts.map(([label, holes]) => (
          <Chip key={label} on={holes.join() === chosen.join()} onClick={() => choose(holes)}>
            {label}
          </Chip>
        ))}
      </div>
      <div className="flex gap-2">
        {edge(t("From"), from, (first) => [first, Math.max(first, to)])}
        {edge(t("To"), to, (last) => [Math.min(from, last), last])}
      </div>
    </>
  );
}
