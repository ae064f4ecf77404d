import { useMutation } from "@tanstack/react-query";
import { t } from "../../words/translate.ts";
import { ApiError, ask } from "../data/api/client.ts";
import { queryClient } from "../data/api/queries.ts";
import { toastError } from "../kit/toast.ts";

/** Money moves between the tab and the crews' books, so a change to any reads them all again. */
export const BOOKS = "books";

/** What to do about a refusal, by its code, in place of showing it. */
type Handlers = Record<string, (message: string) => void>;

export interface Change {
  make(request: () => Promise<Response>, onDone?: () => void, onRefusal?: Handlers): void;
  /** Until the screen shows the change, so that a button cannot be tapped twice. */
  busy: boolean;
}

export function useChange(): Change {
  const { mutate, isPending } = useMutation({
    async mutationFn([request, onDone]: Parameters<Change["make"]>) {
      await ask(request());
      await queryClient.invalidateQueries({ queryKey: [BOOKS] });
      onDone?.();
    },
    onError(error, [, , onRefusal]) {
      const handle = error instanceof ApiError && onRefusal?.[error.code];
      if (handle) return handle(error.message);
      toastError(t("That was not saved"), error.message);
      void queryClient.invalidateQueries({ queryKey: [BOOKS] });
    },
  });
  return { make: (...change) => mutate(change), busy: isPending };
}
