/** WAI-ARIA's modal dialog. Radix's would add 13 kB between an invitation and the card, and the browser's own covers toasts. */
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { fitAboveKeyboard } from "./above-keyboard.ts";
import { leaveField } from "./leave-field.ts";

/** Only the top one of the page and the modals over it can be reached. */
function stackLayers(leaving?: Element | null): void {
  const layers = [...document.querySelectorAll<HTMLElement>("#root, [data-modal]")].filter(
    (layer) => layer !== leaving,
  );
  for (const layer of layers) {
    layer.inert = layer !== layers.at(-1);
    if (layer.inert) layer.setAttribute("aria-hidden", "true");
    else layer.removeAttribute("aria-hidden");
  }
}

/** What opened each modal. One often replaces another, and the focus then goes back to the first's opener. */
let trail: HTMLElement[] = [];

function noteOpener(): HTMLElement[] {
  const opener = document.activeElement as HTMLElement;
  // A modal can remove the row that opened it. The focus then goes to the card that the row was on.
  trail = [...(opener.closest("[role=dialog]") ? trail : [opener.closest("section") ?? opener]), opener];
  return trail;
}

function giveFocusBack(openers: HTMLElement[]): void {
  const opener = openers.findLast(({ isConnected }) => isConnected) ?? null;
  if (opener?.matches("section")) opener.tabIndex = -1;
  // A modal that has taken this one's place keeps the focus.
  const open = document.activeElement?.closest("[role=dialog]");
  if (!open || open.contains(opener)) opener?.focus({ preventScroll: true });
}

/** It is open while it is rendered. The focus starts on its first button, unless a field has taken it. */
export function Modal({ onClose, ...props }: ComponentProps<"div"> & { onClose(): void }): ReactNode {
  const [openers] = useState(noteOpener);
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const own = layer.current;
    const stopFitting = fitAboveKeyboard(own);
    stackLayers();
    if (!own?.contains(document.activeElement)) own?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      stopFitting?.();
      stackLayers(own);
      setTimeout(giveFocusBack, 0, openers);
    };
  }, [openers]);

  useEffect(() => {
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || event.defaultPrevented || layer.current?.inert) return;
      event.preventDefault();
      leaveField();
      onClose();
    };
    document.addEventListener("keydown", closeOnEscape);
    return () => document.removeEventListener("keydown", closeOnEscape);
  }, [onClose]);

  // Android's Back closes the top modal, where it would leave the screen and lose the form. Safari has no such button.
  const [asked, setAsked] = useState(0);
  const close = useEffectEvent(onClose);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a watcher serves once, and a modal may only step back.
  useEffect(() => {
    if (!window.CloseWatcher) return;
    const watcher = new CloseWatcher();
    watcher.onclose = () => {
      setAsked((times) => times + 1);
      leaveField();
      close();
    };
    return () => watcher.destroy();
  }, [asked]);

  return createPortal(
    <div ref={layer} data-modal className="fixed inset-0 z-40 flex items-end justify-center sm:items-center">
      <div aria-hidden onClick={onClose} className="absolute inset-0 -z-1 touch-none bg-black/55" />
      <div role="dialog" tabIndex={-1} {...props} />
    </div>,
    document.body,
  );
}
