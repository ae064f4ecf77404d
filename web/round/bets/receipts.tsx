import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { t } from "../../../words/translate.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Note } from "../../kit/note.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Empty, Loading } from "../../kit/states.tsx";
import { correctionsIn, fetchLog } from "./corrections/log.ts";
import { ReceiptCard } from "./corrections/receipt-card.tsx";
import { witnessed } from "./corrections/toasts.ts";

const PAGE = 10;

/** Who changed what, and how it moved the dots. */
export function ReceiptsSheet({ play, onClose }: { play: Play; onClose(): void }): ReactNode {
  const { id, confirmed, store } = play;
  const [shown, setShown] = useState(PAGE);
  const inRoom = confirmed?.code ? confirmed : undefined;
  const { data, isError, refetch } = useQuery({
    queryKey: ["log", id, inRoom?.revision],
    queryFn: async () => inRoom && { now: inRoom, log: await fetchLog(id, 0, inRoom.revision) },
    enabled: inRoom !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const logged = useMemo(() => data && correctionsIn(data.log, data.now, shown + 1), [data, shown]);
  const cutOff = !inRoom || isError || play.link === "offline";
  const corrections = cutOff ? witnessed(store) : logged;
  return (
    <Sheet title={t("Changes to the card")} onClose={onClose}>
      {cutOff && (
        <Note>
          <p>
            {t("Until the round can be reached online, only the changes just made on this phone are shown.")}
          </p>
          {isError && (
            <Button variant="outline" size="small" onClick={() => refetch()}>
              {t("Try again")}
            </Button>
          )}
        </Note>
      )}
      {!corrections && <Loading />}
      {corrections?.length === 0 && (
        <Empty
          title={t("No corrections")}
          text={t("When a score or a bet is changed, this shows who did it and how it moved the result.")}
        />
      )}
      <ul className="flex flex-col gap-2">
        {corrections?.slice(0, shown).map((correction, place) => (
          <ReceiptCard key={`${correction.at}/${place}`} play={play} correction={correction} />
        ))}
      </ul>
      {corrections && corrections.length > shown && (
        <Button variant="outline" onClick={() => setShown(shown + PAGE)}>
          {t("Show earlier")}
        </Button>
      )}
    </Sheet>
  );
}
