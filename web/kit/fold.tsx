import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, type ToggleEvent, useState } from "react";
import { flushSync } from "react-dom";

interface Props {
  title: ReactNode;
  startOpen?: boolean;
  className?: string;
  children: ReactNode;
}

/** Depth that stays folded away, and unrendered, until it is asked for. */
export function Fold({ title, startOpen = false, className, children }: Props): ReactNode {
  const [open, setOpen] = useState(startOpen);
  const toggle = ({ currentTarget: fold }: ToggleEvent<HTMLDetailsElement>): void => {
    flushSync(() => setOpen(fold.open));
    // One that starts open raises this too, and the page must then stay where it is.
    if (fold.open && !open)
      fold.scrollIntoView({
        block: "nearest",
        behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth",
      });
  };
  return (
    <details open={open} onToggle={toggle} className={clsx("min-w-0", className)}>
      <summary className="flex min-h-11 list-none items-center justify-between gap-2 rounded-lg font-semibold [&::-webkit-details-marker]:hidden">
        {title}
        <ChevronDown
          aria-hidden
          className={clsx("size-5 shrink-0 text-muted-foreground", open && "rotate-180")}
        />
      </summary>
      {open && <div className="flex flex-col gap-3 pt-1 pb-2">{children}</div>}
    </details>
  );
}
