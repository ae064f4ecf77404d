import { type ReactNode, useState } from "react";
import { t } from "../../../../words/translate.ts";
import type { Facts } from "../../../data/sync/play.ts";
import { Button } from "../../../kit/button.tsx";
import { Sheet } from "../../../kit/sheet.tsx";
import { HoleCalls } from "../hole-calls.tsx";
import { betName } from "../names.ts";
import { awaitedCalls, newsOn } from "./hole-news.ts";

interface Props {
  play: Facts;
  hole: number;
  onOpen(): void;
}

/** A group's scores fill a phone, so the calls beneath them are also kept within reach of a thumb. */
export function CallsButton({ play, hole, onOpen }: Props): ReactNode {
  const [opened, setOpened] = useState<"to look" | "to answer">();
  const news = newsOn(play, hole);
  const calling = news.filter(({ offers, flags }) => offers.length + flags.length > 0);
  const open = calling.length > 0 || news.some(({ rare }) => rare.length > 0);
  const due = awaitedCalls(play, hole).length > 0;
  const close = (): void => setOpened(undefined);
  if (opened && (!open || (opened === "to answer" && !due))) close();
  if (!open) return null;
  return (
    <>
      <Button
        data-calls
        variant={due ? "flag" : calling.length > 0 ? "soft" : "outline"}
        aria-haspopup="dialog"
        className="min-w-0 flex-2 flex-col gap-0 px-1.5 py-0 lg:hidden"
        onClick={() => {
          onOpen();
          setOpened(due ? "to answer" : "to look");
        }}
      >
        {due ? t("Call it") : t("Calls")}{" "}
        <span className="max-w-full truncate text-[0.75em] font-medium">
          {calling.map(({ bet }) => betName(play.round, bet)).join(", ")}
        </span>
      </Button>
      {opened && (
        <Sheet
          title={t`Calls on hole ${hole}`}
          onClose={close}
          footer={<Button onClick={close}>{t("Done")}</Button>}
        >
          <HoleCalls play={play} hole={hole} asked />
        </Sheet>
      )}
    </>
  );
}
