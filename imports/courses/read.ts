/** Reads OpenGolfAPI's CSV and GeoJSON, StakeMarker's JSON, and sheets with a list of pars in one cell. */
import { filledIn } from "../../golf/course/card.ts";
import { type Coordinates, courseId, type SavedCourse, savedCourse } from "../../protocol/courses/courses.ts";
import { wordsOf } from "../../protocol/courses/words.ts";
import { parse } from "../../protocol/parse.ts";
import { t } from "../../words/translate.ts";
import { quote, ReadError, type Warn } from "../table/errors.ts";
import { parseNumber } from "../table/numbers.ts";
import { type InputFile, openFile } from "../table/open.ts";
import { isBlank } from "../table/words.ts";
import { readCard } from "./card.ts";
import { entriesOf } from "./entries.ts";
import type { RawCourse } from "./fields.ts";

export const MAX_COURSE_BYTES = 50 * 1024 * 1024;

export interface CourseFile {
  courses: SavedCourse[];
  /** One line for each row that was left out, with the reason. */
  skipped: string[];
  /** What was assumed, or left out of a course that was kept. */
  warnings: string[];
}

const textOf = (cell = ""): string | null => (isBlank(cell) ? null : cell);

/** South and west are written "-72.5", "72.5° W", or by a spreadsheet as "(72.5)" or "72.5-". */
function degreesOf(cell: string): number {
  const degrees = parseNumber(cell.replace(/^\(|[ °]{0,2}[NSEW)-]?$/gi, "")) ?? Number.NaN;
  return /[SW)-]$/i.test(cell) ? -Math.abs(degrees) : degrees;
}

/** "vt" and "Vt." are "VT". */
function stateOf(cell = ""): string | null {
  const code = wordsOf(cell).join("");
  return isBlank(cell) ? null : /^[a-z]{2}$/.test(code) ? code.toUpperCase() : cell;
}

function readPlace({ lat = "", lon = "" }: RawCourse["values"], warn: Warn): Coordinates | null {
  if (isBlank(lat) && isBlank(lon)) return null;
  const [north, east] = [degreesOf(lat), degreesOf(lon)];
  if (Math.abs(north) <= 90 && Math.abs(east) <= 180) return north || east ? { lat: north, lon: east } : null;
  warn(t`kept without its location, because ${quote(`${lat}, ${lon}`)} is not a latitude and longitude`);
  return null;
}

/** FNV-1a, in 64 bits. */
function hash(text: string): string {
  const step = (sum: bigint, byte: number): bigint =>
    BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return new TextEncoder().encode(text).reduce(step, 0xcbf29ce484222325n).toString(36);
}

/** A row without a usable id gets the same one at every import, so importing again adds nothing. */
function idOf({ id, name, city, state }: RawCourse["values"]): string {
  const given = textOf(id)?.toLowerCase();
  if (given && parse(courseId, given).problem === undefined) return given;
  return `named:${hash(given ?? [name, city, state].map((part) => wordsOf(part ?? "")).join("/"))}`;
}

function readCourse({ values }: RawCourse, warn: Warn): SavedCourse {
  const name = textOf(values.name);
  if (!name) throw new ReadError(t("it has no name"));
  const parsed = parse(savedCourse, {
    id: idOf(values),
    name,
    city: textOf(values.city),
    state: stateOf(values.state),
    ...readCard(values, warn),
    place: readPlace(values, warn),
    tees: [],
    source: "open",
  });
  if (parsed.problem !== undefined) throw new ReadError(parsed.problem);
  return parsed.value;
}

/** Throws `ReadError` for a file that is no list of courses. A bad row never spoils the others. */
export function readCourseFile(file: InputFile, encoding?: string): CourseFile {
  const skipped: string[] = [];
  const warnings: string[] = [];
  const kept = new Map<string, { course: SavedCourse; label: string }>();
  const contents = openFile(file, {
    warn: (text) => warnings.push(text),
    maxBytes: MAX_COURSE_BYTES,
    encoding,
  });
  for (const entry of contents.flatMap(entriesOf)) {
    const label = entry.values.name ? `${entry.where}, ${quote(entry.values.name)}` : entry.where;
    try {
      const read = { course: readCourse(entry, (text) => warnings.push(`${label}: ${text}`)), label };
      const twin = kept.get(read.course.id);
      const [fuller, other] =
        twin && filledIn(twin.course) >= filledIn(read.course) ? [twin, read] : [read, twin];
      kept.set(read.course.id, fuller);
      if (other) skipped.push(t`${other.label}: it is the same course as ${fuller.label}`);
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      skipped.push(`${label}: ${error.message}`);
    }
  }
  return { courses: [...kept.values()].map(({ course }) => course), skipped, warnings };
}
