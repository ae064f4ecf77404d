import { Image, Link2, MessageSquareText } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../button.tsx";
import { copy, share } from "../share.ts";
import { Sheet } from "../sheet.tsx";
import { Loading } from "../states.tsx";
import { pictureOf } from "./picture.ts";
import { type Poster, textOf } from "./poster.ts";

const COPIED = { title: t("Copied!"), description: t("Paste it into the group chat") };
const LINK_COPIED = { ...COPIED, title: t("Link copied") };

interface Picture {
  file: File;
  address: string;
}

/** Drawn ahead of the tap, because a phone opens its share sheet only straight from one. */
function usePicture(poster: Poster): Picture | undefined {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    const drawn = pictureOf(poster).then((blob) => {
      const file = new File([blob ?? ""], "dotcard.png", { type: "image/png" });
      const address = URL.createObjectURL(file);
      setPicture({ file, address });
      return address;
    });
    return () => void drawn.then(URL.revokeObjectURL);
  }, [poster]);
  return picture;
}

function send({ file, address }: Picture, url: string | undefined): void {
  const files = [file];
  // As text, the link becomes the picture's caption.
  if (navigator.canShare?.({ files })) navigator.share({ files, text: url }).catch(() => {});
  else {
    Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
    if (url) copy(url, LINK_COPIED);
  }
}

interface Props {
  title: string;
  /** Read once, as the sheet opens. */
  poster(): Poster;
  url: string | undefined;
  /** What the link shows and to whom, or why there is none. */
  aboutLink: string;
  onClose(): void;
  /** What else can be done with the link. */
  children?: ReactNode;
}

export function PosterSheet({ title, poster: make, url, aboutLink, onClose, children }: Props): ReactNode {
  const [poster] = useState(make);
  const picture = usePicture(poster);
  const text = textOf(poster);
  const footer = (
    <Button disabled={!picture} onClick={() => picture && send(picture, url)}>
      <Image aria-hidden /> {url ? t("Share picture and link") : t("Share picture")}
    </Button>
  );
  return (
    <Sheet title={title} description={aboutLink} onClose={onClose} footer={footer}>
      <div className="tiles-8 gap-2">
        <Button
          variant="outline"
          size="small"
          onClick={() => share({ text: url ? `${text}\n\n${url}` : text }, COPIED)}
        >
          <MessageSquareText aria-hidden /> {t("As text")}
        </Button>
        <Button variant="outline" size="small" disabled={!url} onClick={() => share({ url }, LINK_COPIED)}>
          <Link2 aria-hidden /> {t("Link only")}
        </Button>
      </div>
      {children}
      {picture ? <img src={picture.address} alt={text} className="rounded-2xl border" /> : <Loading />}
    </Sheet>
  );
}
