import { useMutation, useQuery } from "@tanstack/react-query";
import { Link2Off, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../../words/translate.ts";
import { api, ask } from "../../data/api/client.ts";
import { useMe } from "../../data/session/me.ts";
import type { Play } from "../../data/sync/play.ts";
import { Button } from "../../kit/button.tsx";
import { Fault } from "../../kit/field.tsx";
import type { Poster } from "../../kit/poster/poster.ts";
import { PosterSheet } from "../../kit/poster/poster-sheet.tsx";
import { resultPoster } from "./result-poster.ts";

const TITLE = t("Share the result");
const OPEN = t("The link shows scores and matches, and no money.");
const WITHDRAWN = t("The link is withdrawn, and no longer opens for anybody. Sharing again makes a new one.");

interface Props {
  play: Play;
  /** A league's week, which comes before the bets. */
  recap: Poster | undefined;
}

function posterOf({ play, recap }: Props): Poster {
  const result = resultPoster(play);
  return recap ? { ...recap, footer: result.footer, panels: [...recap.panels, ...result.panels] } : result;
}

export function ShareResult({ play, recap }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="ghost" size="icon" aria-label={TITLE} onClick={() => setOpen(true)}>
        <Share2 />
      </Button>
      {open && <ShareSheet play={play} recap={recap} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareSheet({ play, recap, onClose }: Props & { onClose(): void }): ReactNode {
  const isRecorded = useMe() !== null && Boolean(play.cells.paid);
  const { link } = api.rounds[":id"];
  const param = { id: play.id };
  const withdrawal = useMutation({ mutationFn: () => ask(link.$delete({ param })) });
  // Never kept, since any player may have withdrawn it since.
  const { data, isFetching } = useQuery({
    queryKey: ["result-link", play.id],
    queryFn: () => ask(link.$put({ param })),
    enabled: isRecorded && withdrawal.isIdle,
    gcTime: 0,
  });
  const url =
    data && !withdrawal.isSuccess ? `${location.origin}/result?id=${data.id}#key=${data.key}` : undefined;
  const noLink = isRecorded ? t("The link needs signal.") : t("It gets a link once the result is recorded.");
  return (
    <PosterSheet
      title={TITLE}
      poster={() => posterOf({ play, recap })}
      url={url}
      aboutLink={withdrawal.isSuccess ? WITHDRAWN : data || isFetching ? OPEN : noLink}
      onClose={onClose}
    >
      {url && (
        <Button
          variant="ghost"
          size="small"
          className="-my-2"
          disabled={withdrawal.isPending}
          onClick={() => withdrawal.mutate()}
        >
          <Link2Off aria-hidden /> {t("Withdraw the link")}
        </Button>
      )}
      {withdrawal.error && (
        <Fault>
          {t("The link is still open.")} {withdrawal.error.message}
        </Fault>
      )}
    </PosterSheet>
  );
}
