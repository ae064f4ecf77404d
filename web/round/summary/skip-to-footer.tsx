import type { ReactNode } from "react";
import { t } from "../../../words/translate.ts";
import { Button } from "../../kit/button.tsx";

/** Somebody who may not end the round has no button in the footer, and lands on the last one above it. */
function focusLast(): void {
  [...document.querySelectorAll<HTMLElement>(":is(main, footer) :is(a, button:enabled)")].at(-1)?.focus();
}

/** The footer is always in view, but a keyboard would reach it only after every cell of the card. */
export function SkipToFooter(): ReactNode {
  return (
    <Button
      variant="outline"
      className="fixed top-16 z-30 shadow-lg not-focus:pointer-events-none not-focus:opacity-0"
      onClick={focusLast}
    >
      {t("Skip to the end")}
    </Button>
  );
}
