/** Prints the rounds in score files as JSON, read just as the import screen reads them. */
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline/promises";
import { parseArgs } from "node:util";
import type { FoundRound } from "../imports/scores/finish.ts";
import { type ReadOptions, readScores, whyNoRounds } from "../imports/scores/read.ts";
import { isRole, type Role, roleOf } from "../imports/scores/sheets/roles.ts";
import type { DateQuestion } from "../imports/table/date-order.ts";
import { DATE_ORDERS, type DateOrder } from "../imports/table/dates.ts";
import { quote, ReadError } from "../imports/table/errors.ts";
import { checkSize } from "../imports/table/limits.ts";
import type { InputFile } from "../imports/table/open.ts";
import { isTimeZone } from "../protocol/time-zone.ts";

const USAGE = `Usage: npm run -s scores:read -- FILE... [options]
  --dates ORDER      how to read a date such as 3/9/25: ${DATE_ORDERS.join(", ")}
  --time-zone ZONE   where the rounds were played, such as America/Denver (default: this computer's)
  --column N=ROLE    what column N holds, counting from 1: date, course, player, hole, strokes, h1 to h18, ignore
  --holes 9|18       what a total such as 62 is for, where the file does not say
  --encoding NAME    for text that is not Unicode, such as windows-1250`;

function refuse(message: string): never {
  throw new ReadError(message);
}

function load(path: string): InputFile {
  const stats = statSync(path, { throwIfNoEntry: false }) ?? refuse(`There is no file at ${path}.`);
  if (stats.isDirectory()) refuse(`${path} is a folder. Name the files in it.`);
  checkSize(basename(path), stats.size);
  return { name: basename(path), bytes: readFileSync(path) };
}

function columnFix(text: string): [number, Role] {
  const [, column, name = ""] = /^([1-9]\d*)=(.+)$/.exec(text) ?? [];
  const role = isRole(name) ? name : roleOf(name);
  if (role === "ignore" && name !== role) refuse(`${quote(text)} is not a column and its role.\n${USAGE}`);
  return [Number(column) - 1, role];
}

function readArguments(): { paths: string[]; options: ReadOptions } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      dates: { type: "string" },
      "time-zone": { type: "string", default: Intl.DateTimeFormat().resolvedOptions().timeZone },
      column: { type: "string", multiple: true, default: [] },
      holes: { type: "string" },
      encoding: { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help || positionals.length === 0) refuse(USAGE);
  const { dates, "time-zone": timeZone, encoding } = values;
  const dateOrder = DATE_ORDERS.find((order) => order === dates);
  if (dates && !dateOrder) refuse(`--dates takes one of ${DATE_ORDERS.join(", ")}.`);
  const holes = ([9, 18] as const).find((count) => String(count) === values.holes);
  if (values.holes && !holes) refuse("--holes takes 9 or 18.");
  if (!isTimeZone(timeZone)) refuse(`${quote(timeZone)} is not a time zone. Try one such as Europe/London.`);
  const columns = Object.fromEntries(values.column.map(columnFix));
  return { paths: positionals, options: { dateOrder, timeZone, encoding, columns, holes } };
}

/** Asks whoever is at the terminal. With nobody there, it says how to answer. */
async function ask({ text, dayFirst, monthFirst }: DateQuestion): Promise<DateOrder | undefined> {
  const question = `The date ${quote(text)} is ambiguous: is it ${dayFirst} (day first) or ${monthFirst} (month first)?`;
  if (process.stdin.isTTY && process.stderr.isTTY) {
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    const answer = (await terminal.question(`${question} [d/m] `)).trim().toLowerCase();
    terminal.close();
    if (/^[dm]/.test(answer)) return answer.startsWith("d") ? "day-first" : "month-first";
  }
  console.error(`${question} Such dates are null until you add --dates day-first or --dates month-first.`);
  return undefined;
}

const printable = ({ player, round }: FoundRound): string =>
  JSON.stringify({
    date: round.date,
    course: round.course,
    player,
    holes: round.holes.flatMap(({ number, strokes }) =>
      typeof strokes === "number" ? { number, strokes } : [],
    ),
    total: round.total,
  });

async function main(): Promise<void> {
  const { paths, options } = readArguments();
  const files = paths.map(load);
  let reading = readScores(files, options);
  const dateOrder = reading.question && (await ask(reading.question));
  if (dateOrder) reading = readScores(files, { ...options, dateOrder });
  for (const warning of reading.warnings) console.error(warning);
  if (reading.rounds.length === 0) refuse(whyNoRounds(reading));
  if (reading.doubtfulTotal && !options.holes)
    refuse(`A total of ${reading.doubtfulTotal} could be for nine holes or 18. Add --holes 9 or --holes 18.`);
  const pickUps = reading.rounds
    .flatMap(({ round }) => round.holes)
    .filter((hole) => typeof hole.strokes === "string");
  if (pickUps.length > 0)
    console.error(`Holes that were picked up have no score, and are left out: ${pickUps.length}.`);
  console.log(`[\n${reading.rounds.map(printable).join(",\n")}\n]`);
}

await main().catch((error: Error) => {
  // Node's own errors, for a bad option or a file that cannot be opened, carry a code and say enough.
  if (!(error instanceof ReadError || "code" in error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
});
