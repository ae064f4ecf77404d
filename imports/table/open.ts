/** The way in: a file's bytes become JSON values or sheets of text, whatever the file is called. */

import { t } from "../../words/translate.ts";
import { parseCsv } from "./csv.ts";
import { ReadError, type Warn } from "./errors.ts";
import { checkSize, MAX_BYTES } from "./limits.ts";
import type { Worksheet } from "./sheet.ts";
import { decodeText } from "./text.ts";
import { isWorkbook, readWorkbook } from "./xlsx.ts";
import { type Allowance, isZip, openZip } from "./zip.ts";

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export type Content =
  { kind: "json"; name: string; value: unknown } | { kind: "sheets"; name: string; sheets: Worksheet[] };

export interface OpenOptions {
  warn: Warn;
  maxBytes?: number;
  /** For text that is not Unicode, where the guess is wrong. */
  encoding?: string;
  /** Narrows down which of a zip's data files are unpacked. */
  pick?(names: string[]): string[];
}

const SAVE_AS = t("Save it as .xlsx or CSV.");
const OTHER_KINDS: [RegExp, (name: string) => string][] = [
  [/^\xd0\xcf.\xe0/, (name) => t`${name} is an old .xls workbook, or has a password. ${SAVE_AS}`],
  [/^%PDF/, (name) => t`${name} is a PDF, which cannot be read. Choose a CSV, .xlsx or JSON file.`],
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF|.{4}ftyp)/s,
    (name) => t`${name} is a picture. Choose a CSV, .xlsx or JSON file.`,
  ],
  [
    /^(?:.\x8b|Rar!|7z\xbc\xaf)/s,
    (name) => t`${name} is packed, but not as a zip. Unpack it and choose the file inside.`,
  ],
  [
    /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|table)/i,
    (name) => t`${name} is a web page or XML. ${SAVE_AS}`,
  ],
];

const isData = (path: string): boolean =>
  /\.(?:csv|tsv|txt|json|xlsx|xlsm)$/i.test(path) && !/(?:^|\/)(?:__MACOSX|\.|~\$)/.test(path);

function openText({ name, bytes }: InputFile, { warn, encoding }: OpenOptions): Content {
  const start = String.fromCharCode(...bytes.subarray(0, 64));
  const [, other] = OTHER_KINDS.find(([signature]) => signature.test(start)) ?? [];
  if (other) throw new ReadError(other(name));
  const text = decodeText(bytes, warn, encoding);
  if (!text.trim()) throw new ReadError(t`${name} is empty. Save or download it again.`);
  const json = text.trimStart().replace(/^(?:\/\/.*\n\s*){1,20}/, "");
  if (!/^(?:\{|\[\s*[[\]{"])/.test(json)) {
    return { kind: "sheets", name, sheets: [{ tab: null, rows: parseCsv(text) }] };
  }
  try {
    return { kind: "json", name, value: JSON.parse(json) };
  } catch (error) {
    throw new ReadError(t`${name} is not valid JSON: ${(error as Error).message}. Download it again.`);
  }
}

function open(file: InputFile, options: OpenOptions, allowance: Allowance, isInner: boolean): Content[] {
  if (!isZip(file.bytes)) return [openText(file, options)];
  const zip = openZip(file.bytes, allowance);
  if (isWorkbook(zip)) return [{ kind: "sheets", name: file.name, sheets: readWorkbook(zip, options.warn) }];
  if (zip.names.some((name) => /^(?:content\.xml|Index\/.*\.iwa|xl\/workbook\.bin)$/.test(name))) {
    throw new ReadError(t`${file.name} is an OpenDocument, Numbers or .xlsb file. ${SAVE_AS}`);
  }
  const data = isInner ? [] : zip.names.filter(isData);
  const names = options.pick?.(data) ?? data;
  if (names.length === 0) throw new ReadError(t`${file.name} holds no CSV, .xlsx or JSON file.`);
  return [...zip.unpack(names)].flatMap(([name, bytes]) => {
    try {
      return open({ name, bytes }, options, allowance, true);
    } catch (error) {
      // One stray file does not spoil the rest of an archive.
      if (!(error instanceof ReadError) || names.length === 1 || allowance.used > allowance.maxBytes)
        throw error;
      options.warn(t`Skipped ${name}: ${error.message}`);
      return [];
    }
  });
}

/** One content for a text file or a workbook, and one for each data file in a zip. Throws `ReadError`. */
export function openFile(file: InputFile, options: OpenOptions): Content[] {
  const maxBytes = options.maxBytes ?? MAX_BYTES;
  checkSize(file.name, file.bytes.length, maxBytes);
  return open(file, options, { name: file.name, maxBytes, used: 0 }, false);
}
