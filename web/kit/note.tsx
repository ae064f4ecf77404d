import { clsx } from "clsx";
import { Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  tone?: "info" | "warning";
  className?: string;
  children: ReactNode;
}

/** Something to know or to put right, in place on the page. */
export function Note({ tone = "info", className, children }: Props): ReactNode {
  const Icon = tone === "warning" ? TriangleAlert : Info;
  return (
    <div className={clsx("note", tone === "warning" ? "bg-warning" : "bg-accent", className)}>
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <div className="flex min-w-0 flex-1 flex-col items-start gap-2">{children}</div>
    </div>
  );
}

/** The same in small print, for what can go unread. */
export function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="text-sm text-muted-foreground">{children}</p>;
}
