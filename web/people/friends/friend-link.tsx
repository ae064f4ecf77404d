import { QrCode as QrIcon, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { friendLinkPath } from "../../../protocol/friends/friends.ts";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";
import { Field } from "../../kit/field.tsx";
import { QrCode } from "../../kit/qr-code.tsx";
import { share } from "../../kit/share.ts";
import { Sheet } from "../../kit/sheet.tsx";

const COPIED = { title: t("Copied!"), description: t("Your friend link is on the clipboard") };

export function FriendLink({ user }: { user: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const url = location.origin + friendLinkPath(user);
  return (
    <>
      <Button variant="soft" size="small" onClick={() => setOpen(true)}>
        <QrIcon /> {t("My Link")}
      </Button>
      {open && (
        <Sheet
          title={t("My Friend Link")}
          description={t(
            "Whoever scans this code or opens the link can send you a friend request with one tap.",
          )}
          onClose={() => setOpen(false)}
          footer={
            <Button onClick={() => share({ text: t("Add me on Dotcard"), url }, COPIED)}>
              <Share2 /> {t("Share Link")}
            </Button>
          }
        >
          <QrCode text={url} label={t("QR code of my friend link")} className="size-56 self-center" />
          <Field label={t("Link")} readOnly value={url} onFocus={(event) => event.target.select()} />
        </Sheet>
      )}
    </>
  );
}
