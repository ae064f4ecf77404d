import { useInfiniteQuery } from "@tanstack/react-query";
import type { ComponentProps, ReactNode } from "react";
import type { EntryPage, JournalEntry } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import { Failed, Loading } from "../kit/states.tsx";
import { EntryRow } from "./entry-row.tsx";
import { BOOKS } from "./use-change.ts";

interface RowsProps {
  me: string;
  pages: EntryPage[];
  label?: string;
  /** Each row's buttons, and its title if the book has its own. */
  rowOf(entry: JournalEntry): Omit<ComponentProps<typeof EntryRow>, "book" | "entry">;
}

export function EntryRows({ me, pages, label = t("Rounds and payments"), rowOf }: RowsProps): ReactNode {
  return (
    <ul tabIndex={-1} aria-label={label} className="divide-y outline-none">
      {pages.flatMap(({ entries, names }) => {
        const book = { me, nameOf: (person: string) => names[person] ?? t("Somebody") };
        return entries.map((entry) => (
          <EntryRow key={entry.id} book={book} entry={entry} {...rowOf(entry)} />
        ));
      })}
    </ul>
  );
}

interface Props extends Omit<RowsProps, "pages"> {
  /** Tells this list from the others. */
  of: string;
  load(before?: string): Promise<EntryPage>;
}

/** A book's entries, the newest first and a page at a time. */
export function EntryList({ of, load, ...rows }: Props): ReactNode {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: [BOOKS, rows.me, "entries", of],
    queryFn: ({ pageParam }) => load(pageParam || undefined),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
  });
  if (!data)
    return error ? (
      <Failed title={t("The list could not be loaded")} error={error} onRetry={refetch} />
    ) : (
      <Loading />
    );
  return (
    <>
      {data.pages[0]?.entries.length === 0 && (
        <p className="text-sm text-muted-foreground">{t("No bets or payments yet.")}</p>
      )}
      <EntryRows {...rows} pages={data.pages} />
      {hasNextPage && (
        <Button variant="outline" disabled={isFetchingNextPage} onClick={() => fetchNextPage()}>
          {t("Show earlier")}
        </Button>
      )}
    </>
  );
}
