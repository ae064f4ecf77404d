import { CalendarPlus, Copy, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { Button, ButtonLink } from "../kit/button.tsx";
import { Field } from "../kit/field.tsx";
import { Hint } from "../kit/note.tsx";
import { QrCode } from "../kit/qr-code.tsx";
import { copy, share } from "../kit/share.ts";
import { Sheet } from "../kit/sheet.tsx";
import { type Closing, type CrewProps, linkTo } from "./crew.ts";

export function ShareSheet({ crew, onClose }: CrewProps & Closing): ReactNode {
  const url = linkTo(crew);
  const feed = `${location.origin}/api/crew-calendars/${crew.feed}`;
  return (
    <Sheet
      title={t("The crew's link")}
      description={t(
        "It is the same all year. Anybody who has it can see tee times and results, and can join by tapping their name. Only members see the money.",
      )}
      footer={
        <Button onClick={() => share({ url }, { title: t("Link copied") })}>
          <Share2 aria-hidden /> {t("Share the link")}
        </Button>
      }
      onClose={onClose}
    >
      <QrCode text={url} label={t("The crew's link as a QR code")} className="self-center" />
      <Field label={t("Link")} readOnly value={url} onFocus={({ target }) => target.select()} />
      <div className="tiles-10 gap-2">
        <ButtonLink variant="outline" size="small" to={feed.replace(/^https?/, "webcal")}>
          <CalendarPlus aria-hidden /> {t("Add to my calendar")}
        </ButtonLink>
        <Button
          variant="outline"
          size="small"
          onClick={() => copy(feed, { title: t("Calendar address copied") })}
        >
          <Copy aria-hidden /> {t("Copy the calendar's address")}
        </Button>
      </div>
      <Hint>
        {t(
          'A calendar that subscribes follows any change of date. Google Calendar takes the address under "From URL".',
        )}
      </Hint>
    </Sheet>
  );
}
