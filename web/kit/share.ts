import { t } from "../../words/translate.ts";
import { type Notice, toast, toastError } from "./toast.ts";

export async function copy(text: string, copied: Notice): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    toastError(t("This browser would not copy it"), text);
  }
}

/** Opens the phone's share sheet, or copies where there is none. */
export async function share(data: { text?: string; url?: string }, copied: Notice): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(data.url ?? data.text ?? "", copied);
  }
}
