import type { ComponentProps, ReactNode } from "react";
import { Fold } from "../../kit/fold.tsx";

type Props = Omit<ComponentProps<typeof Fold>, "title"> & { name: string; now?: string };

/** A fold that says what it holds without being opened. */
export function Term({ name, now, ...fold }: Props): ReactNode {
  const title = (
    <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-2 py-1">
      <span>{name}</span> <span className="truncate text-sm font-normal text-muted-foreground">{now}</span>
    </span>
  );
  return <Fold title={title} {...fold} />;
}
