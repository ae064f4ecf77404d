import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { t } from "../../words/translate.ts";
import { Button } from "./button.tsx";
import { Modal } from "./modal.tsx";
import { ignoreSecondTap } from "./second-tap.ts";

interface Props {
  title: string;
  description?: ReactNode;
  /** Buttons that stay in view under the content. */
  footer?: ReactNode;
  onClose(): void;
  children?: ReactNode;
}

/** A dialog that rises from the bottom of a phone. It is open while it is rendered. */
export function Sheet({ title, description, footer, onClose, children }: Props): ReactNode {
  const id = useId();
  return (
    <Modal
      aria-labelledby={`${id}-title`}
      aria-describedby={description ? `${id}-description` : undefined}
      onClose={onClose}
      className="isolate flex max-h-[92%] w-full max-w-lg animate-rise flex-col rounded-t-3xl bg-background pb-[env(safe-area-inset-bottom)] shadow-xl ring-1 ring-border outline-none sm:rounded-3xl"
    >
      <div className="flex items-center justify-between gap-2 pt-3 pr-2 pl-4">
        <h2 id={`${id}-title`} className="min-w-0 font-display text-[min(1.25rem,8vw)]/[1.3] font-semibold">
          {title}
        </h2>
        <Button variant="ghost" size="icon" aria-label={t("Close")} onClick={onClose}>
          <X />
        </Button>
      </div>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        className="flex flex-col gap-4 overflow-y-auto overscroll-contain px-4 pt-1 pb-4 -outline-offset-3 *:shrink-0"
      >
        {description && (
          <p id={`${id}-description`} className="text-muted-foreground">
            {description}
          </p>
        )}
        {children}
      </div>
      {footer && (
        <div {...ignoreSecondTap} className="flex flex-wrap gap-2 border-t p-4 text-[min(1rem,7vw)] *:flex-1">
          {footer}
        </div>
      )}
    </Modal>
  );
}
