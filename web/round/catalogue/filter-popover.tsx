import * as Popover from "radix-ui/popover";
import type { ReactNode } from "react";
import { count } from "#language/grammar.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { type Filter, NO_FILTER, PLAYER_COUNTS, sizeOf, TEAM_FORMATS, type TeamFormat } from "./filter.ts";

const FORMAT_NAMES: Record<TeamFormat, string> = { twos: t("Team 2x2"), fours: t("Team 4x4") };

interface Props {
  filter: Filter;
  onChange(filter: Filter): void;
  button: ReactNode;
}

export function FilterPopover({ filter, onChange, button }: Props): ReactNode {
  const size = sizeOf(filter);
  return (
    <Popover.Root defaultOpen>
      <Popover.Trigger asChild>{button}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={t("Filter games")}
          align="end"
          sideOffset={10}
          collisionPadding={12}
          className="z-30 flex max-h-(--radix-popover-content-available-height) w-72 flex-col gap-3 overflow-y-auto rounded-2xl border bg-card p-4 shadow-xl *:shrink-0"
        >
          <Ticks
            legend={t("Number of Players")}
            all={PLAYER_COUNTS}
            ticked={filter.players}
            label={(players) => count(players, "Player")}
            onChange={(players) => onChange({ ...filter, players })}
          />
          <Ticks
            legend={t("Team Formats")}
            all={Object.keys(TEAM_FORMATS) as TeamFormat[]}
            ticked={filter.formats}
            label={(format) => FORMAT_NAMES[format]}
            onChange={(formats) => onChange({ ...filter, formats })}
          />
          <Button variant="outline" disabled={size === 0} onClick={() => onChange(NO_FILTER)}>
            {t("Clear Filters")}
          </Button>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface TicksProps<Value> {
  legend: string;
  all: Value[];
  ticked: Value[];
  label(value: Value): string;
  onChange(ticked: Value[]): void;
}

function Ticks<Value extends string | number>({
  legend,
  all,
  ticked,
  label,
  onChange,
}: TicksProps<Value>): ReactNode {
  return (
    <fieldset className="tiles-7">
      <legend className="text-sm font-semibold">{legend}</legend>
      {all.map((value) => (
        <label key={value} className="flex min-h-11 items-center gap-2">
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={({ target }) =>
              onChange(target.checked ? [...ticked, value] : ticked.filter((other) => other !== value))
            }
            className="size-6 accent-primary"
          />
          {label(value)}
        </label>
      ))}
    </fieldset>
  );
}
