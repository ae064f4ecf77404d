import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { analyse } from "chardet";
import { t } from "../../words/translate.ts";
import { quote, ReadError, type Warn } from "./errors.ts";

/** The detector takes a second over a megabyte. */
const SAMPLE_BYTES = 64 * 1024;

/** A file's text with "\n" line ends, and without the code fence that a copy from a chat brings. */
export function decodeText(bytes: Uint8Array, warn: Warn, given?: string): string {
  const guesses = analyse(bytes.subarray(0, SAMPLE_BYTES));
  // Bytes that are valid UTF-8 are that, though with few accents they may score higher as something else.
  const label = given ?? (guesses.find(({ name }) => name === "UTF-8") ?? guesses[0])?.name ?? "utf-8";
  const encoding = normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    throw new ReadError(t`Text in ${quote(label)} cannot be read. Try utf-8 or windows-1252.`);
  }
  const text = legacyHookDecode(bytes, encoding);
  if (!given && (!encoding.startsWith("utf") || text.includes("\ufffd"))) {
    warn(
      t`The text is not UTF-8, and was read as ${encoding}. If names look wrong, save it as "CSV UTF-8".`,
      "encoding",
    );
  }
  return text.replace(/\r\n?/g, "\n").replace(/^```\w*$/gm, "");
}
