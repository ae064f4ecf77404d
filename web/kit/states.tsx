/** Loading, empty and failed. None is a dead end. */
import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "./button.tsx";
import { messageOf } from "./toast.ts";

export function Loading({ children = t("Loading...") }: { children?: ReactNode }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-2 py-10 text-muted-foreground">
      <span aria-hidden className="size-2.5 rounded-full bg-primary motion-safe:animate-bounce" />
      {children}
    </p>
  );
}

interface EmptyProps {
  title: string;
  text?: ReactNode;
  /** The way on. */
  children?: ReactNode;
}

export function Empty({ title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-3 px-2 py-8 text-center">
      <h2 className="font-display text-xl font-semibold">{title}</h2>
      {text && <p className="max-w-sm text-muted-foreground">{text}</p>}
      {children && <div className="flex flex-wrap justify-center gap-2 pt-1">{children}</div>}
    </div>
  );
}

export function Failed({
  title,
  error,
  onRetry,
}: {
  title: string;
  error: unknown;
  onRetry(): void;
}): ReactNode {
  return (
    <Empty title={title} text={messageOf(error)}>
      <Button variant="outline" onClick={onRetry}>
        {t("Try again")}
      </Button>
    </Empty>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): void };
  /** The title of its failure. */
  failure: string;
  children?(data: Data): ReactNode;
}

/** A query's answer, or else why there is none yet. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children?.(query.data);
  return query.error ? <Failed title={failure} error={query.error} onRetry={query.refetch} /> : <Loading />;
}
