import type { ReactNode } from "react";

interface Figure {
  label: string;
  value: ReactNode;
  note?: string;
}

/** A few numbers side by side. */
export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className="tiles-4 gap-2">
      {figures.map(({ label, value, note }) => (
        <div key={label} className="min-w-0 rounded-xl bg-muted px-1 py-2 text-center">
          <dt className="text-sm font-semibold text-muted-foreground">{label}</dt>
          <dd className="font-display text-2xl font-semibold">{value}</dd>
          {note && <dd className="text-xs text-muted-foreground">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
