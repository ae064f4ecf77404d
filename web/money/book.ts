import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Payment } from "../../golf/money/purses.ts";
import type { JournalEntry } from "../../protocol/tab/journal.ts";
import { regularsOn, type Tab, type TabPerson } from "../../protocol/tab/tab.ts";
import { t } from "../../words/translate.ts";
import { api, ask } from "../data/api/client.ts";
import { useMe } from "../data/session/me.ts";
import type { EntryActions } from "./entry-row.tsx";
import type { Book } from "./proposals.tsx";
import { keepRegulars } from "./regulars.ts";
import { BOOKS } from "./use-change.ts";

export function useTab(enabled: boolean = true): UseQueryResult<Tab> {
  const me = useMe();
  return useQuery({
    queryKey: [BOOKS, me?.id, "tab"],
    enabled,
    async queryFn(): Promise<Tab> {
      const tab = await ask(api.tab.$get());
      keepRegulars({ people: regularsOn(tab) });
      return tab;
    },
  });
}

export const bookOf = ({ me, names, people }: Tab): Book => ({
  me,
  nameOf: (person) => names[person] ?? t("Somebody"),
  handlesOf: (person) => people.find(({ id }) => id === person)?.handles ?? {},
  mayMark: () => true,
  mark: (id, json) => api.tab.payments[":id"].$put({ param: { id }, json }),
});

/** Whether a debt is with anybody who is shown in this row. */
export const isWith =
  ({ id, spellings }: TabPerson) =>
  ({ from, to }: Payment): boolean =>
    [{ id }, ...spellings].some(({ id }) => id === from || id === to);

/** What I may do about an entry of the tab, or a correction in any book. */
export function actionsOnTab(me: string, { id, kind, by, awaiting }: JournalEntry): EntryActions {
  const entry = api.tab.payments[":id"];
  const mayAnswer = kind === "payment" ? by !== me : kind === "correction" && awaiting === me;
  return {
    withdraw: kind === "payment" && by === me && (() => entry.$delete({ param: { id } })),
    answer: mayAnswer && ((json) => entry.dispute.$put({ param: { id }, json })),
  };
}
