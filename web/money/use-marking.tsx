import { type ReactNode, useState } from "react";
import { newLongId } from "../../protocol/ids.ts";
import type { Marked } from "../../protocol/tab/journal.ts";
import { t } from "../../words/translate.ts";
import { queryClient } from "../data/api/queries.ts";
import { Button } from "../kit/button.tsx";
import { Note } from "../kit/note.tsx";
import type { Book } from "./proposals.tsx";
import { BOOKS, useChange } from "./use-change.ts";

interface Marking {
  mark(payment: Marked): void;
  busy: boolean;
  /** Asks whether a payment that is marked already was made twice. */
  question: ReactNode;
}

export function useMarking(book: Book, onMarked: () => void, onSame: () => void): Marking {
  const { make, busy } = useChange();
  // Kept between tries, so that one that timed out is not marked twice.
  const [id, setId] = useState(newLongId);
  const [twin, setTwin] = useState<{ payment: Marked; message: string }>();
  function mark(payment: Marked): void {
    const done = (): void => {
      setId(newLongId());
      setTwin(undefined);
      onMarked();
    };
    make(() => book.mark(id, payment), done, { marked: (message) => setTwin({ payment, message }) });
  }
  const same = (): void => {
    setTwin(undefined);
    void queryClient.invalidateQueries({ queryKey: [BOOKS] });
    onSame();
  };
  const question = twin && (
    <Note tone="warning">
      <p role="alert">{t`${twin.message}. Is this another one?`}</p>
      <div className="flex flex-wrap gap-2">
        <Button size="small" onClick={same}>
          {t("No, the same")}
        </Button>
        <Button
          variant="outline"
          size="small"
          disabled={busy}
          onClick={() => mark({ ...twin.payment, another: true })}
        >
          {t("Yes, another")}
        </Button>
      </div>
    </Note>
  );
  return { mark, busy, question };
}
