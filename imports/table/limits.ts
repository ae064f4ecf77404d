import { t } from "../../words/translate.ts";
import { ReadError } from "./errors.ts";

const MEGABYTE = 1024 * 1024;

/** The most that a file may hold, both as it is stored and once it is unpacked. */
export const MAX_BYTES = 20 * MEGABYTE;

/** The most cells in a workbook, counting the empty ones to the left of a value. */
export const MAX_CELLS = 5_000_000;

export const MAX_ZIP_ENTRIES = 20_000;

export function tooLarge(name: string, maxBytes: number, state: "packed" | "unpacked"): ReadError {
  const limit = Number((maxBytes / MEGABYTE).toPrecision(3));
  const cause =
    state === "packed"
      ? t`${name} is too large: it is more than the limit of ${limit} MB.`
      : t`${name} is too large: it unpacks to more than the limit of ${limit} MB.`;
  return new ReadError(`${cause} ${t("Split it, or unpack it and choose only the files that you need.")}`);
}

/** Call it with the size that the disk or the browser reports, before loading the file. */
export function checkSize(name: string, size: number, maxBytes: number = MAX_BYTES): void {
  if (size > maxBytes) throw tooLarge(name, maxBytes, "packed");
}
