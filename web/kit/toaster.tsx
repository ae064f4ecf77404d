import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { Toaster, toast } from "sonner";
import { t } from "../../words/translate.ts";
import type { Notice } from "./toast.ts";
import { centred, freePlace } from "./toast-place.ts";

// Taps pass through a toast, so that one never stands between a golfer and the card.
const classNames = {
  toast:
    "pointer-events-none flex min-h-12.5 w-full! items-center gap-1.5 rounded-xl border border-chalk/25 bg-ink px-2.5 font-sans text-chalk shadow-lg data-[type=error]:bg-[#8f1d16] data-[front=false]:data-[expanded=false]:*:opacity-0",
  content: "min-w-0 flex-1",
  actionButton:
    "pointer-events-auto -mr-2 min-h-11 shrink-0 rounded-lg bg-flag px-2 text-[min(0.875rem,17.5px)] font-semibold text-ink",
};

const host = document.body.appendChild(document.createElement("div"));
const root = createRoot(host);
const top = "max(var(--toast-top), env(safe-area-inset-top) + 3px)";
// At once, since a toast raised before the toaster listens is lost.
flushSync(() =>
  root.render(
    <Toaster
      position="top-center"
      offset={{ top }}
      mobileOffset={{ top }}
      className="left-(--toast-left)! w-(--toast-width)! transform-none! transition-none!"
      icons={{ error: null }}
      gap={0}
      toastOptions={{ unstyled: true, classNames }}
    />,
  ),
);

/** Whether the newest toast has been tapped open. */
let isWhole = false;

function place(): void {
  for (const [side, pixels] of Object.entries(isWhole ? centred(0) : freePlace()))
    host.style.setProperty(`--toast-${side}`, `${pixels}px`);
}

// A toast outlives the sheet or the screen that raised it, and each screen brings its own <title>.
const follower = new MutationObserver(() => host.querySelector("li") && place());
for (const part of [document.head, document.body]) follower.observe(part, { childList: true });
addEventListener("resize", place);

/** As many lines as a header has room for. A tap shows the rest, so a toast covers a control only when asked to. */
function Words({ notice, whole }: { notice: Notice; whole: boolean }): ReactNode {
  const lines = useRef<HTMLParagraphElement>(null);
  const [isCut, setCut] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a brief toast is given new words in place.
  useLayoutEffect(() => {
    const box = lines.current;
    if (!box) return;
    const watcher = new ResizeObserver(() => setCut(box.scrollHeight > box.clientHeight + 4));
    watcher.observe(box);
    return () => watcher.disconnect();
  }, [notice]);
  return (
    <div className={clsx("relative", isCut && !whole && "pr-3.5")}>
      <p
        ref={lines}
        className={
          whole
            ? "py-2 text-sm"
            : "line-clamp-3 max-h-[round(down,51px,1lh)] text-[min(0.875rem,22px)]/[1.13]"
        }
      >
        <b className="block">{notice.title}</b> {notice.description}
      </p>
      {isCut && !whole && (
        <button
          type="button"
          aria-label={t("Read all of it")}
          className="pointer-events-auto absolute -inset-1 flex items-center justify-end"
          onClick={() => show(notice, true)}
        >
          <ChevronDown aria-hidden className="size-4" />
        </button>
      )}
    </div>
  );
}

export function show(notice: Notice, whole: boolean = false): void {
  const { title, description, tone, brief, action } = notice;
  isWhole = whole;
  // Sonner takes the tap for a pointer that has come to rest on its stack, and would hold the stack open for good.
  if (whole) toast.dismiss();
  place();
  (tone === "error" ? toast.error : toast)(<Words notice={notice} whole={whole} />, {
    id: whole ? undefined : brief ? "brief" : `${title}\n${description}`,
    action,
    duration: whole ? 10_000 : brief ? 1500 : tone === "error" || action ? 6000 : 3000,
  });
}
