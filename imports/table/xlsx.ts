import { t } from "../../words/translate.ts";
import { quote, ReadError, type Warn } from "./errors.ts";
import { MAX_CELLS } from "./limits.ts";
import type { Worksheet } from "./sheet.ts";
import { tidy } from "./words.ts";
import { readStrings, readWorksheet, type Workbook } from "./worksheet.ts";
import { elements } from "./xml.ts";
import type { Zip } from "./zip.ts";

const WORKBOOK = "xl/workbook.xml";
const PARTS =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|styles\.xml|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/;
const DAYS_FROM_1900_TO_1904 = 1462;

/** The number formats that show a date without being spelled out in the file. */
const BUILT_IN_DATES = new Set([14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58]);

export const isWorkbook = (zip: Zip): boolean => zip.names.includes(WORKBOOK);

function dateStyles(styles: Uint8Array | undefined): boolean[] {
  const showsDate = (code = ""): boolean =>
    /[dy]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, ""));
  const custom = new Map(
    elements(styles, "numFmt", "numFmts").map((format) => [format.numFmtId, showsDate(format.formatCode)]),
  );
  return elements(styles, "xf", "cellXfs").map(
    ({ numFmtId }) => custom.get(numFmtId) ?? BUILT_IN_DATES.has(Number(numFmtId)),
  );
}

/** Every tab that is not hidden. Date cells come as YYYY-MM-DD, and formulas as their last value. */
export function readWorkbook(zip: Zip, warn: Warn): Worksheet[] {
  const parts = zip.unpack(zip.names.filter((name) => PARTS.test(name)));
  const [settings] = elements(parts.get(WORKBOOK), "workbookPr");
  let cells = 0;
  const book: Workbook = {
    strings: readStrings(parts.get("xl/sharedStrings.xml")),
    dateStyles: dateStyles(parts.get("xl/styles.xml")),
    epochShift: /^(1|true)$/.test(settings?.date1904 ?? "") ? DAYS_FROM_1900_TO_1904 : 0,
    spend(more) {
      cells += more;
      if (cells > MAX_CELLS) throw new ReadError(t`The workbook has more than ${MAX_CELLS} cells. Split it.`);
    },
  };
  const paths = new Map(
    elements(parts.get("xl/_rels/workbook.xml.rels"), "Relationship").map(({ Id, Target = "" }) => [
      Id,
      Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`,
    ]),
  );
  return elements(parts.get(WORKBOOK), "sheet").flatMap(({ name = "", state = "visible", id }) => {
    if (state !== "visible") {
      warn(t`The hidden sheet ${quote(name)} was skipped. Unhide it to have it read.`);
      return [];
    }
    const path = paths.get(id) ?? "";
    const rows = readWorksheet(parts.get(path), book);
    // Each part is read once, however many tabs point at it.
    parts.delete(path);
    return [{ tab: tidy(name), rows }];
  });
}
