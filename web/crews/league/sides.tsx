/** Putting people into teams, or sides into matches, by tapping them in turn. */
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Chip } from "../../kit/chip.tsx";
import { toggled } from "../crew.ts";

interface PoolProps {
  label: string;
  ids: string[];
  size: number;
  nameOf(id: string): string;
  /** For the button that takes fewer than `size`. */
  short: string;
  onSide(ids: string[]): void;
}

export function Pool({ label, ids, size, nameOf, short, onSide }: PoolProps): ReactNode {
  const [tapped, setTapped] = useState<string[]>([]);
  const chosen = tapped.filter((id) => ids.includes(id));
  function take(side: string[]): void {
    setTapped([]);
    onSide(side);
  }
  function tap(id: string): void {
    const next = toggled(chosen, id);
    if (next.length >= size) take(next);
    else setTapped(next);
  }
  if (ids.length === 0) return null;
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1.5">
      <legend className="mb-1 text-sm font-semibold">{label}</legend>
      {ids.map((id) => (
        <Chip key={id} on={chosen.includes(id)} onClick={() => tap(id)}>
          {nameOf(id)}
        </Chip>
      ))}
      {chosen.length > 0 && (
        <Button variant="soft" size="small" onClick={() => take(chosen)}>
          {short}
        </Button>
      )}
    </fieldset>
  );
}

interface Props extends Omit<PoolProps, "onSide"> {
  sides: string[][];
  titleOf(side: string[]): string;
  onChange(sides: string[][]): void;
}

export function Sides({ sides, titleOf, onChange, ids, ...pool }: Props): ReactNode {
  return (
    <>
      <ol className="divide-y empty:hidden">
        {sides.map((side, at) => (
          <li key={side.join()} className="flex items-center gap-2">
            <span className="min-w-0 flex-1 leading-tight">{titleOf(side)}</span>
            <Button
              variant="ghost"
              size="icon"
              aria-label={t`Undo ${titleOf(side)}`}
              onClick={() => onChange(sides.toSpliced(at, 1))}
            >
              <X />
            </Button>
          </li>
        ))}
      </ol>
      <Pool
        {...pool}
        ids={ids.filter((id) => !sides.flat().includes(id))}
        onSide={(side) => onChange([...sides, side])}
      />
    </>
  );
}
