import { Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "../kit/button.tsx";
import type { Poster } from "../kit/poster/poster.ts";
import { PosterSheet } from "../kit/poster/poster-sheet.tsx";
import { type CrewProps, linkTo } from "./crew.ts";

interface Props extends CrewProps {
  title: string;
  label?: string;
  /** The crew's screen that the link opens. */
  path: string;
  poster(): Poster;
}

export function SharePoster({ crew, title, label = t("Share"), path, poster }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="outline" size="small" aria-label={title} onClick={() => setOpen(true)}>
        <Share2 aria-hidden /> {label}
      </Button>
      {open && (
        <PosterSheet
          title={title}
          poster={poster}
          url={crew.link ? linkTo(crew, path) : location.origin + path}
          aboutLink={
            crew.link
              ? t(
                  "Anybody with the link can look, and join by tapping their name. They see others' money once an organiser confirms them.",
                )
              : t("The link opens for the crew's members.")
          }
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
