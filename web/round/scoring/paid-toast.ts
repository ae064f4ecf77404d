import { useEffect, useRef } from "react";
import { isForMoney } from "../../../golf/money/purses.ts";
import { t } from "../../../words/translate.ts";
import { queryClient } from "../../data/api/queries.ts";
import type { Play } from "../../data/sync/play.ts";
import { toast } from "../../kit/toast.ts";

const HOSTED = { title: t("Round Complete!"), description: t("Dots have been awarded to all players!") };
const HOSTED_FOR_MONEY = { ...HOSTED, description: t("See who pays whom in the summary.") };
const RECORDED = { title: t("Results Recorded! 🎉"), description: t("Game results have been saved") };

/** Says so when the ledger takes the round while this screen is open. Returns whether it holds it. */
export function usePaidToast({ status, cells, round }: Play): boolean {
  const paid = status === "completed" && cells.paid === true;
  const hosted = isForMoney(round) ? HOSTED_FOR_MONEY : HOSTED;
  const news = cells.shared ? hosted : RECORDED;
  const told = useRef(paid);
  const wasPaid = useRef(paid);
  useEffect(() => {
    // The feed's own socket brings that up to date.
    if (paid && !wasPaid.current)
      void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "feed" });
    if (paid && !told.current) toast(news);
    wasPaid.current = paid;
    // A late correction is paid afresh, but has its own receipt.
    told.current = status === "completed" && (paid || told.current);
  }, [paid, status, news]);
  return paid;
}
