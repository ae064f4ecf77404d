import { clsx } from "clsx";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../words/translate.ts";
import { afterPaint } from "./after-paint.ts";
import { Button, ButtonLink } from "./button.tsx";
import { ignoreSecondTap } from "./second-tap.ts";

interface Props {
  title: string;
  /** A line under the title. */
  subtitle?: ReactNode;
  /** Where Back leads, or what it does. */
  back?: string | (() => void);
  backLabel?: string;
  /** At the right of the header. */
  actions?: ReactNode;
  /** The screen's main buttons, which stay within reach of a thumb. */
  footer?: ReactNode;
  /** Makes room for a table, or for `Columns`. */
  wide?: boolean | "columns";
  children?: ReactNode;
}

/** The link that led here went with the last screen, so a keyboard or a screen reader starts from the title. */
function announce(title: HTMLElement | null): void {
  afterPaint(() => {
    if (document.activeElement === document.body) title?.focus({ preventScroll: true });
  });
}

export function Page({
  title,
  subtitle,
  back = "/",
  backLabel = t("Back"),
  actions,
  footer,
  wide,
  children,
}: Props): ReactNode {
  const column = clsx("mx-auto w-full", wide === true ? "max-w-5xl" : "max-w-xl", wide && "lg:max-w-5xl");
  const backButton = {
    variant: "ghost",
    size: "icon",
    "aria-label": backLabel,
    children: <ArrowLeft />,
  } as const;
  return (
    <div className="flex min-h-[calc(100dvh-var(--bar))] flex-col">
      <title>{`${title} · Dotcard`}</title>
      <header className="fairway sticky top-0 z-20 pt-[env(safe-area-inset-top)] print:hidden">
        <div className={clsx(column, "flex min-h-14 items-center gap-1 px-1.5")}>
          {typeof back === "string" ? (
            <ButtonLink to={back} {...backButton} />
          ) : (
            <Button onClick={back} {...backButton} />
          )}
          <div data-title className="@container min-w-0 flex-1 py-1">
            <h1
              ref={announce}
              tabIndex={-1}
              className={clsx(
                "line-clamp-2 font-display font-semibold outline-none",
                title.length > 20
                  ? "text-[clamp(min(1rem,26px,20cqi),6.5cqi,1.25rem)]"
                  : "text-[clamp(min(1rem,26px,20cqi),9cqi,1.25rem)]",
                "leading-tight",
              )}
            >
              {title}
            </h1>
            {subtitle && (
              <div className="truncate text-[min(0.75rem,18px)]/[1.334] text-chalk/85">{subtitle}</div>
            )}
          </div>
          {actions}
        </div>
      </header>
      <main
        className={clsx(column, "flex flex-1 flex-col gap-3 p-3 sm:gap-4 sm:p-4", !wide && "lg:flex-none")}
      >
        {children}
      </main>
      {footer && (
        <footer
          {...ignoreSecondTap}
          className={clsx(
            "sticky bottom-(--bar) z-20 border-t bg-background pb-[max(0px,env(safe-area-inset-bottom)-var(--bar))] print:hidden",
            !wide && "lg:border-0",
          )}
        >
          <div className="mx-auto flex w-full max-w-xl gap-2 p-3 *:min-w-0 *:flex-1 sm:px-4 lg:has-data-wide:max-w-5xl">
            {footer}
          </div>
        </footer>
      )}
    </div>
  );
}
